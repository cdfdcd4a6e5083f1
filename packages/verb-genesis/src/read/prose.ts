// Reads a PRD or a prompt. It goes by cues and by position, as a hurried reader would: a status or an example belongs
// to the route last spoken of. What it cannot place, it lists as unknown.
import { isEntrance, partsOf, topicOf } from "../routes.ts";
import type { Capability, Reading } from "../world.ts";
import { type Draft, openDraft, type Place, USUAL_ACTOR } from "./draft.ts";
import { placeExample } from "./examples.ts";
import { blot, examplesIn, labelledIn, routesIn } from "./mentions.ts";
import { type Heading, passagesOf } from "./passages.ts";
import { applyClaim, type Claim, isFrontDoor } from "./refusals.ts";
import { type Statement, statementsOf } from "./statements.ts";
import { accessIn, constantsIn, credentialIn, CUES, isRefusing, kindOf, statusesIn } from "./words.ts";

interface Reader {
  draft: Draft;
  /** The document's own heading, which names no surface. */
  title: Heading | undefined;
  /** The routes last spoken of, and the heading and the item that they were spoken of in. */
  focus: { routes: Capability[]; heading?: Heading; item?: number };
  /** The statement before, which may introduce an example. */
  lead: string;
  labelled: { method?: string; path?: string };
  under: Map<Heading, Set<Capability>>;
  /** Routes that were named apart from a refusal. */
  offered: Set<Capability>;
  claims: (Omit<Claim, "around"> & { headings: Heading[] })[];
}

export function readProse(markdown: string): Reading {
  const passages = passagesOf(markdown);
  const [title, another] = passages
    .flatMap(({ kind, headings: [top] }) => (kind === "heading" && top?.depth === 1 ? top : []))
    .filter((heading, at, all) => all.indexOf(heading) === at);
  const draft = openDraft(title?.text ?? "");
  const reader: Reader = {
    draft,
    title: another ? undefined : title,
    focus: { routes: [] },
    lead: "",
    labelled: {},
    under: new Map(),
    offered: new Set(),
    claims: [],
  };
  for (const passage of passages) {
    if (passage.kind === "picture") draft.unknown(passage.line, passage.text, "a picture");
    else for (const statement of statementsOf(passage)) readStatement(reader, statement);
  }

  const { reading } = draft;
  const routes = reading.capabilities.filter(({ kind }) => kind === "http");
  settleClaims(reader, routes);
  assignCredentials(reading, routes);
  reading.base = /\bhttps?:\/\/(?:localhost|127\.0\.0\.1):\d+/.exec(markdown)?.[0];
  reading.unknown.sort((a, b) => a.line - b.line);
  return reading;
}

/** Done last, since a rule may be about routes that come after it. */
function settleClaims(reader: Reader, routes: Capability[]): void {
  const { draft } = reader;
  const unclear: Capability[] = [];
  for (const { headings, ...claim } of reader.claims) {
    const around = [
      ...headings.toReversed().map((heading) => [...(reader.under.get(heading) ?? [])]),
      routes,
    ];
    if (applyClaim({ ...claim, around }, draft.reading.constants)) continue;
    draft.unknown(claim.rule.line, claim.rule.text, "a refusal, but not one whose request can be made up");
    unclear.push(...claim.named);
  }
  for (const route of unclear) {
    if (!reader.offered.has(route) && route.status.length + route.refusals.length === 0)
      route.obstacle = "the document says only that it is refused";
  }
}

function assignCredentials(reading: Reading, routes: Capability[]): void {
  for (const route of routes) {
    const isOpen = route.access
      ? route.access === "public"
      : isEntrance(route) || isFrontDoor(partsOf(route).path);
    if (!isOpen && reading.credentials.length > 0) route.credential = USUAL_ACTOR;
    else if (route.access === "protected")
      route.obstacle = "the document does not say how a request signs in";
  }
}

function readStatement(reader: Reader, statement: Statement): void {
  const { draft } = reader;
  const { text, line, passage, command } = statement;
  const placeFor = (topic: string): Place => ({
    line,
    surface: surfaceOf(reader, passage.headings) ?? { title: topic, line },
  });
  if (command) return draft.command(command, placeFor("commands"));

  const examples = examplesIn(text);
  const mentions = routesIn(blot(text, examples));
  const words = blot(text, [...examples, ...mentions]);
  const routeOf = ({ method, path }: { method: string; path: string }): Capability =>
    draft.route(method, path, text, placeFor(topicOf(path)));
  const { method, path } = (reader.labelled = {
    ...(passage.kind !== "heading" && reader.labelled),
    ...labelledIn(words),
  });
  const named = [...new Set([...mentions, ...(method && path ? [{ method, path }] : [])].map(routeOf))];
  if (method && path) reader.labelled = {};
  const focus = refocus(reader, statement, named, mentions.length === 0);

  readFacts(draft, statement, words, focus);

  const kind = passage.kind === "heading" || passage.kind === "code" ? undefined : kindOf(words);
  const topic = focus[0] ? topicOf(partsOf(focus[0]).path) : "general";
  const rule = kind && draft.rule(kind, text, placeFor(topic));
  for (const { start, end } of clausesOf(words)) {
    const clause = words.slice(start, end);
    const mentioned = mentions.filter((mention) => mention.start >= start && mention.start < end);
    const inClause = mentioned.map(routeOf);
    const about = inClause.length > 0 ? inClause : focus;
    const statuses = statusesIn(clause);
    if (rule && statuses.some(isRefusing))
      reader.claims.push({
        rule,
        clause,
        named: inClause.length > 0 ? inClause : named,
        focus,
        headings: passage.headings,
      });
    for (const mention of statuses.length > 0 && statuses.every(isRefusing) ? [] : mentioned) {
      const route = routeOf(mention);
      if (mention.query && !reader.offered.has(route)) route.query = mention.query;
      reader.offered.add(route);
    }
    for (const route of about)
      route.status = [...new Set([...route.status, ...statuses.filter((code) => code < 400)])];
  }
  for (const example of examples) {
    const before = mentions.findLast(({ start }) => start < example.start);
    const lead = words.slice(before?.end ?? 0, example.start);
    const onlyFocus = focus.length === 1 ? focus[0] : undefined;
    const route = before ? routeOf(before) : onlyFocus;
    placeExample(draft, statement, example, route, before || lead.trim() ? lead : reader.lead);
  }
  reader.lead = examples.length > 0 ? "" : words;
}

/** Its actors and constants, and what it says of signing in. `words` is its text without routes and examples. */
function readFacts(draft: Draft, { text, line }: Statement, words: string, focus: Capability[]): void {
  const { constants, credentials } = draft.reading;
  draft.actors(text, line);
  for (const constant of constantsIn(text)) constants.push({ ...constant, line });
  if (CUES.unsettled.test(words)) draft.unknown(line, text, "the document leaves it open");
  const credential = credentialIn(text);
  if (credential && credentials.length === 0) credentials.push({ id: USUAL_ACTOR, ...credential, line });
  const access = accessIn(words);
  if (access && !CUES.everyRoute.test(words)) for (const route of focus) route.access ??= access;
}

function surfaceOf({ title }: Reader, headings: Heading[]): Place["surface"] | undefined {
  return headings
    .filter((heading) => heading !== title && routesIn(heading.text).length === 0)
    .map(({ text, line }) => ({
      title: text.replaceAll(/^(?:[\d.]+[\s、)]\s*|[一二三四五六七八九十]+、)|`|[:：]$/g, "").trim(),
      line,
    }))
    .findLast((surface) => surface.title && !CUES.genericHeading.test(surface.title));
}

/** A route stays in focus to the end of its heading, or of its list item or row. */
function refocus(
  reader: Reader,
  { passage, text }: Statement,
  named: Capability[],
  isLabelled: boolean,
): Capability[] {
  const { headings, item, kind } = passage;
  const { focus, title } = reader;
  for (const heading of headings)
    reader.under.set(heading, new Set([...(reader.under.get(heading) ?? []), ...named]));
  // A route that is only an exception to a rule is not what the text goes on to speak of.
  if (named.length > 0 && CUES.everyRoute.test(text)) reader.focus = { routes: [] };
  else if (named.length > 0)
    reader.focus = { routes: named, heading: headings.at(-1), item: isLabelled ? undefined : item };
  else {
    const isNewTopic =
      kind === "heading" &&
      (!focus.heading || focus.heading === title || surfaceOf(reader, headings)?.line === passage.line);
    const hasLeftHeading = focus.heading !== undefined && !headings.includes(focus.heading);
    if (isNewTopic || hasLeftHeading || (focus.item !== undefined && focus.item !== item))
      reader.focus = { routes: [] };
  }
  return reader.focus.routes;
}

/** The whole sentence, unless it gives several statuses: then a part for each. */
function clausesOf(words: string): { start: number; end: number }[] {
  const clauses: { start: number; end: number }[] = [];
  let start = 0;
  for (const { index } of words.matchAll(/[;；,，|]|\band\b|$/g)) {
    if (statusesIn(words.slice(start, index)).length === 0) continue;
    if (statusesIn(words.slice(index)).length === 0) break;
    clauses.push({ start, end: index });
    start = index;
  }
  return [...clauses, { start, end: words.length }];
}
