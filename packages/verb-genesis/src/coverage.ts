// What the scenarios cover of a world, and what they leave, ranked. It needs no server.
import {
  assertedKeys,
  checkCorpus,
  type Corpus,
  expectationsOf,
  requestOf,
  type ScenarioStep,
  TOKEN,
} from "@bundlebox/lib-scenarios";
import { partsOf, routeKey, segmentsOf } from "./routes.ts";
import { type Capability, type Rule, TIERS, type World } from "./world.ts";

const MOST_RULES_COUNTED = 6;
const NAMED_BY_RULE = 3;
const RULE_SCORES: Record<Rule["kind"], number> = { must_not: 5, refuses: 4, must: 3, should: 1 };
const SHALLOW_KEYS = new Set(["status", "status_in", "max_ms", "rc"]);

export interface Item {
  /** A capability's or a rule's. */
  id: string;
  kind: Capability["kind"] | "rule";
  text: string;
  surface: string;
  line: number;
  /** `shallow` is reached, but only its status or its refusals are checked. */
  state: "covered" | "shallow" | "missing" | "excluded";
  scenarios: string[];
  score: number;
}

export interface Coverage {
  capabilities: Item[];
  rules: Item[];
  /** Calls to routes that the document does not have. */
  phantom: { route: string; file: string; line: number }[];
}

interface Reach {
  scenarios: Set<string>;
  isDeep: boolean;
}

function isGap({ state }: Item): boolean {
  return state === "missing" || state === "shallow";
}

export function gapsOf({ capabilities, rules }: Coverage): Item[] {
  return [...capabilities, ...rules].filter(isGap).toSorted((a, b) => b.score - a.score || a.line - b.line);
}

/** A scenario that `cookbook check` rejects covers nothing. */
export function coverageOf(world: World, corpus: Corpus): Coverage {
  const faulty = new Set(checkCorpus(corpus).map(({ file }) => file));
  const scenarios = corpus.scenarios.filter(({ file }) => !faulty.has(file));
  const isExcluded = exclusionsOf(corpus);
  const { reached, phantom } = reachOf(world, corpus.persona, scenarios);

  const capabilities = world.capabilities.map((capability): Item => {
    const { id, kind, text, surface, line, tier } = capability;
    const own = reached.get(capability);
    const rules = world.rules.filter((rule) => rule.surface === surface);
    const isNamed =
      capability.refusals.length > 0 ||
      world.rules.some((rule) => kind === "http" && names(rule.text, partsOf(capability).path));
    return {
      id,
      kind,
      text,
      surface,
      line,
      state: own?.isDeep ? "covered" : isExcluded(capability) ? "excluded" : own ? "shallow" : "missing",
      scenarios: [...(own?.scenarios ?? [])],
      score:
        2 * (TIERS.indexOf(tier) + 1) +
        Math.min(rules.length, MOST_RULES_COUNTED) +
        (isNamed ? NAMED_BY_RULE : 0),
    };
  });
  const quotes = scenarios.map(({ id, rule }) => ({ id, text: squeezed(rule.join("\n")) }));
  const rules = world.rules.map((rule): Item => {
    const { id, text, surface, line, kind } = rule;
    const words = squeezed(text);
    const quoting = quotes.filter((quote) => quote.text.includes(words)).map((quote) => quote.id);
    const state = quoting.length > 0 ? "covered" : isExcluded(rule) ? "excluded" : "missing";
    return { id, kind: "rule", text, surface, line, state, scenarios: quoting, score: RULE_SCORES[kind] };
  });
  return { capabilities, rules, phantom };
}

/** Which capabilities the steps reach, and which of their calls the world has no route for. */
function reachOf(
  world: World,
  persona: Corpus["persona"],
  scenarios: Corpus["scenarios"],
): { reached: Map<Capability, Reach>; phantom: Coverage["phantom"] } {
  const match = matcherFor(world);
  const reached = new Map<Capability, Reach>();
  const phantom: Coverage["phantom"] = [];

  const setup = { ...persona, id: undefined, steps: persona.setup };
  for (const { id, file, steps, lineOf } of [setup, ...scenarios]) {
    for (const [index, step] of steps.entries()) {
      const capability = match(step);
      if (capability === null)
        phantom.push({ route: step.do ?? "", file, line: lineOf([id ? "steps" : "setup", index]) });
      if (!capability || (assertedKeys(expectationsOf(step)).length === 0 && !step.save)) continue;
      const own = reached.get(capability) ?? { scenarios: new Set(), isDeep: false };
      if (id) own.scenarios.add(id);
      own.isDeep ||= isDeep(step, steps.slice(index + 1));
      reached.set(capability, own);
    }
  }
  return { reached, phantom };
}

/** It succeeds, and something is checked of its answer or of what it did. */
function isDeep(step: ScenarioStep, later: ScenarioStep[]): boolean {
  const expect = expectationsOf(step);
  if ((expect.status_in ?? [expect.status ?? 200]).every((status) => status >= 400)) return false;
  if (assertedKeys(expect).some((key) => !SHALLOW_KEYS.has(key))) return true;
  const { method, target } = requestOf(step.do ?? "") ?? {};
  if (!target || method === "GET") return false;
  return later.some((next) => {
    const [request, keys] = [requestOf(next.do ?? ""), assertedKeys(expectationsOf(next))];
    const isTelling = method === "DELETE" ? keys.length > 0 : keys.some((key) => !SHALLOW_KEYS.has(key));
    return request?.method === "GET" && request.target.startsWith(target) && isTelling;
  });
}

/** Gives a step's capability; null for a route that the world lacks, and undefined where that cannot be told. */
function matcherFor({ capabilities }: World): (step: ScenarioStep) => Capability | null | undefined {
  const routes = capabilities
    .filter(({ kind }) => kind === "http")
    .map((capability) => ({
      capability,
      ...partsOf(capability),
      segments: segmentsOf(partsOf(capability).path),
    }))
    // `/users/me` is tried before `/users/{id}`.
    .toSorted((a, b) => a.path.split("{").length - b.path.split("{").length);
  return (step) => {
    if (step.run)
      return capabilities.find(({ kind, id }) => kind === "command" && `${step.run} `.includes(`${id} `));
    const { method, target = "" } = requestOf(step.do ?? "") ?? {};
    const path = target
      .replace(/^\{\{\s*base\s*\}\}/, "")
      .replaceAll(TOKEN, "\0")
      .replace(/[?#].*/, "");
    if (!path.startsWith("/")) return undefined;
    const given = segmentsOf(path);
    const route = routes.find(
      ({ method: own, segments }) =>
        own === method &&
        segments.length === given.length &&
        segments.every((segment, at) => fits(given[at] ?? "", segment)),
    );
    return route?.capability ?? null;
  };
}

function fits(given: string, declared: string): boolean {
  if (!declared.includes("{")) return given === declared;
  const literals = declared.split(/\{[^{}]*\}/);
  return given.startsWith(literals[0] ?? "") && given.endsWith(literals.at(-1) ?? "");
}

function names(text: string, path: string): boolean {
  return path.length > 1 && text.includes(path);
}

/** The persona's `excluded` names routes, commands, rules or surfaces. */
function exclusionsOf({ persona: { excluded } }: Corpus): (item: { id: string; surface: string }) => boolean {
  const keyOf = (name: string): string =>
    requestOf(name)
      ? routeKey(partsOf({ id: name }).method, partsOf({ id: name }).path.replaceAll(/\/:\w+/g, "/{}"))
      : name;
  const listed = Array.isArray(excluded)
    ? excluded.flatMap((entry) => (typeof entry === "object" && entry ? Object.values(entry) : entry))
    : Object.keys(excluded);
  const keys = new Set(listed.map((name) => keyOf(String(name))));
  return ({ id, surface }) => keys.has(keyOf(id)) || keys.has(surface);
}

/** So that a quote still matches without its backticks or with its lines broken elsewhere. */
function squeezed(text: string): string {
  return text.toLowerCase().replaceAll(/[^\p{L}\p{N}]+/gu, "");
}
