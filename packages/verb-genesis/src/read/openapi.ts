// Reads an OpenAPI 3 document: a surface for each tag, a capability for each operation, a rule for each 4xx answer.
import type { KeyPath } from "@bundlebox/lib-form";
import { METHODS } from "@bundlebox/lib-scenarios";
import { listSome } from "@bundlebox/lib-text";
import { isObject, type Json, lastKey, scalarsOf, textOf } from "../json.ts";
import { isParameter, partsOf, segmentsOf, topicOf } from "../routes.ts";
import type { Capability, Reading, Refusal } from "../world.ts";
import { type Draft, oneLine, openDraft, type Place } from "./draft.ts";
import { sentencesIn } from "./mentions.ts";
import { openSpec, type Spec } from "./openapi-file.ts";
import { readSecurity } from "./openapi-security.ts";
import { exampleOf, flatten, listOf, sampleOf, type Schema, shapesOf } from "./schemas.ts";
import { kindOf, OCCASION_CUES } from "./words.ts";

const FORM = "application/x-www-form-urlencoded";
const JSON_TYPE = /^(?:application\/(?:[\w.-]+\+)?json|\*\/\*)/;

interface Operation {
  spec: Spec;
  draft: Draft;
  data: Json;
  keys: KeyPath;
  place: Place;
  capability: Capability;
}

export function readOpenApi(name: string, text: string): Reading {
  const spec = openSpec(name, text);
  const { root, follow, lineOf } = spec;
  const draft = openDraft(textOf(follow(root.info).title));
  draft.reading.base = baseOf(spec);
  if (root.webhooks)
    draft.unknown(lineOf(["webhooks"]), "webhooks", "requests that the application sends, not answers");

  for (const [path, written] of Object.entries(follow(root.paths)).filter(([key]) => key.startsWith("/"))) {
    const item = follow(written);
    for (const reference of spec.takeBroken())
      draft.unknown(lineOf(["paths", path]), reference, "a reference that is not in this file");
    for (const key of Object.keys(item).filter((each) => METHODS.includes(each.toUpperCase()))) {
      const [data, keys] = [follow(item[key]), ["paths", path, key]];
      const line = lineOf(keys);
      const place = { line, surface: { title: textOf(listOf(data.tags)[0]) || topicOf(path), line } };
      const summary = `${key.toUpperCase()} ${path}${data.summary ? `: ${textOf(data.summary)}` : ""}`;
      const operation = {
        spec,
        draft,
        data,
        keys,
        place,
        capability: draft.route(key.toUpperCase(), path, summary, place),
      };
      readSecurity(spec, data.security ?? root.security, operation.capability, draft.reading.credentials);
      readParameters(operation, [...listOf(item.parameters), ...listOf(data.parameters)].map(follow));
      readResponses(operation, readBody(operation));
      readDescription(operation);
      const broken = spec.takeBroken();
      if (broken.length > 0) draft.unknown(line, listSome(broken), "a reference that is not in this file");
      if (data.servers ?? item.servers) operation.capability.obstacle = "it has a server of its own";
    }
  }
  return draft.reading;
}

function baseOf({ root, follow }: Spec): string | undefined {
  const addresses = listOf(root.servers)
    .map(follow)
    .map(({ url, variables }) =>
      textOf(url).replaceAll(/\{(\w+)\}/g, (_, key: string) =>
        String(follow(follow(variables)[key]).default ?? ""),
      ),
    );
  return addresses.find((address) => /\/\/(?:localhost|127\.0\.0\.1)\b/.test(address)) ?? addresses[0];
}

function readParameters({ spec, capability }: Operation, all: Json[]): void {
  // An operation's own parameter replaces its path's.
  const parameters = [
    ...new Map(all.map((each) => [`${textOf(each.in)} ${textOf(each.name)}`, each])).values(),
  ];
  const query = new URLSearchParams();
  for (const parameter of parameters.filter(({ required }) => required)) {
    const name = textOf(parameter.name);
    if (parameter.in === "path") {
      const { type, format } = flatten(spec, parameter.schema);
      if (partsOf(capability).path.endsWith(`{${name}}`) && type === "string")
        capability.absentId = format === "uuid" ? "00000000-0000-4000-8000-000000000000" : "no-such-thing";
      continue;
    }
    const values = [exampleOf(spec, parameter) ?? sampleOf(spec, parameter.schema)].flat();
    const isUsable =
      parameter.in === "query" && values.every((value) => value !== undefined && !isObject(value));
    if (isUsable) for (const value of values) query.append(name, String(value));
    else capability.obstacle = `it needs a value for "${name}"`;
  }
  if (query.size > 0) capability.query = query.toString();
}

/** Returns the ways in which the example can be made to break its schema. */
function readBody({ spec, data, capability }: Operation): Omit<Refusal, "status" | "rule">[] {
  const content = spec.follow(spec.follow(data.requestBody).content);
  const types = Object.keys(content);
  const type = types.find((each) => JSON_TYPE.test(each)) ?? types.find((each) => each === FORM);
  if (data.requestBody === undefined) return [];
  const media = spec.follow(content[type ?? ""]);
  const body = exampleOf(spec, media) ?? sampleOf(spec, media.schema);
  if (typeof body !== "object" || !body) {
    capability.obstacle =
      type || !types[0] ? "no request can be made from its schema" : `its request is ${types[0]}`;
    return [];
  }
  capability.body = JSON.stringify(body);
  if (type !== "application/json" && type !== "*/*") capability.contentType = type;
  const schemaAt = (keys: string[]): Schema =>
    keys.reduce((outer, key) => flatten(spec, outer.properties[key]), flatten(spec, media.schema));
  const limitOf = (field: string): unknown => schemaAt(field.split(".")).maxLength;
  const fields = scalarsOf(body).map(([field]) => field);
  const required = fields.find((field) =>
    schemaAt(field.split(".").slice(0, -1)).required.includes(lastKey(field)),
  );
  const limited = fields.find((field) => Number.isInteger(limitOf(field)) && Number(limitOf(field)) >= 0);
  return [
    ...(required ? [{ when: "without" as const, field: required }] : []),
    ...(limited ? [{ when: "too-long" as const, field: limited, length: Number(limitOf(limited)) }] : []),
  ];
}

function readResponses(
  { spec, draft, data, keys, place, capability }: Operation,
  breaches: Omit<Refusal, "status" | "rule">[],
): void {
  const responses = spec.follow(data.responses);
  const codes = Object.keys(responses)
    .filter((code) => /^[1-5]\d\d$/.test(code))
    .map(Number);
  const successes = codes.filter((code) => code >= 200 && code < 300);
  capability.status =
    successes.length > 0 ? successes : codes.filter((code) => code > 300 && code < 400 && code !== 304);
  // With two kinds of success, neither shape is promised.
  const content = spec.follow(spec.follow(responses[successes[0] ?? "2XX"]).content);
  const media = spec.follow(Object.entries(content).find(([type]) => JSON_TYPE.test(type))?.[1]);
  const { shape, fields } = shapesOf(spec, media.schema);
  Object.assign(capability, { fields, shape: successes.length > 1 ? {} : shape });

  const invalid = codes.filter((code) => code === 400 || code === 422);
  const { path } = partsOf(capability);
  for (const code of codes.filter((each) => each >= 400 && each < 500)) {
    const why = oneLine(sentencesIn(textOf(spec.follow(responses[code]).description))[0]?.text ?? "");
    const line = spec.lineOf([...keys, "responses", String(code)]);
    const rule = draft.rule("refuses", `${capability.id} answers ${code}${why && `: ${why}`}`, {
      ...place,
      line,
    })?.id;
    if (!rule) continue;
    const refuse = (when: Refusal["when"]): number =>
      capability.refusals.push({ when, status: [code], rule });
    if (code === 401 && capability.access === "protected") refuse("anonymous");
    if (
      code === 403 &&
      path.includes("{") &&
      OCCASION_CUES.some(([when, cue]) => when === "other" && cue.test(why))
    )
      refuse("other");
    if (code === 404 && isParameter(segmentsOf(path).at(-1))) refuse("missing");
    if (code === invalid.at(-1))
      capability.refusals.push(...breaches.map((breach) => ({ ...breach, status: invalid, rule })));
  }
}

function readDescription({ spec, draft, data, keys, place, capability }: Operation): void {
  const line = spec.lineOf([...keys, "description"]);
  for (const { text } of textOf(data.description)
    .split(/\n\s*\n/)
    .flatMap(sentencesIn)) {
    const kind = kindOf(text);
    if (kind) draft.rule(kind, `${capability.id}: ${text}`, { ...place, line });
    draft.actors(text, line);
  }
}
