// The files that users write. Every object is strict, since a misspelt expectation would otherwise pass for ever.
import * as form from "@bundlebox/lib-form";
import type * as z from "zod/mini";

const TYPES = ["str", "int", "float", "number", "bool", "list", "dict", "null"] as const;

const text = form.string();
const filled = form.string().check(form.minLength(1, "is empty"));
const whole = (least: number, most: number): z.ZodMiniInt =>
  form.int().check(form.gte(least), form.lte(most));
const oneOrMore = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniType<z.output<Item>[]> =>
  form.pipe(
    form.transform((value) => [value].flat()),
    form.array(item),
  ) as z.ZodMiniType<z.output<Item>[]>;
const byPath = <Value extends z.ZodMiniType>(value: Value): z.ZodMiniRecord<typeof text, Value> =>
  form.record(text, value);
/** A number, or a template that gives one. */
const amount = form.union([form.number(), text.check(form.regex(/^\{\{.+\}\}$/, "must be a number"))]);
const status = whole(100, 599);
const headers = byPath(form.union([text, form.number(), form.boolean(), form.nothing()]));

const TEXT_EXPECTATIONS = {
  contains_text: oneOrMore(filled),
  absent_text: oneOrMore(filled),
  matches: oneOrMore(filled),
};

const JSON_EXPECTATIONS = {
  json: byPath(form.unknown()),
  json_not: byPath(form.unknown()),
  json_in: byPath(form.array(form.unknown())),
  json_type: byPath(oneOrMore(form.oneOf(TYPES))),
  json_present: oneOrMore(filled),
  json_absent: oneOrMore(filled),
  json_len_at_least: byPath(amount),
  json_len_at_most: byPath(amount),
  json_gte: byPath(form.union([form.number(), text])),
  json_lte: byPath(form.union([form.number(), text])),
  json_matches: byPath(filled),
  contains: byPath(form.unknown()),
  not_both: form.pipe(
    form.transform((value) =>
      typeof value === "object" && value && !Array.isArray(value)
        ? Object.entries(value).map(([path, wanted]) => ({ [path]: wanted }))
        : value,
    ),
    form
      .array(form.union([filled, byPath(form.unknown())]))
      .check(form.length(2, "takes two paths, or two objects of paths and values")),
  ),
};

export const JSON_KEYS = [...Object.keys(JSON_EXPECTATIONS), "each"];

/** Under `each`, an object of plain fields is short for `json`. */
const ofEachItem = form.pipe(
  form.transform((value) =>
    typeof value === "object" &&
    value &&
    !Object.keys(value).some((key) => /^json(?:_|$)/.test(key) || JSON_KEYS.includes(key))
      ? { json: value }
      : value,
  ),
  form.partial(form.strictObject(JSON_EXPECTATIONS)),
);

const EXPECT = form.partial(
  form.strictObject({
    status,
    status_in: form.array(status).check(form.minLength(1, "is empty")),
    max_ms: form.number().check(form.gt(0)),
    rc: form.int(),
    stdout_contains: oneOrMore(filled),
    stderr_contains: oneOrMore(filled),
    ...TEXT_EXPECTATIONS,
    ...JSON_EXPECTATIONS,
    each: byPath(ofEachItem),
  }),
);

const STEP = form.partial(
  form.strictObject({
    name: text,
    do: filled,
    run: filled,
    static: form.extend(form.partial(form.strictObject(TEXT_EXPECTATIONS)), { file: filled }),
    body: form.unknown(),
    headers,
    as: filled,
    expect: EXPECT,
    precondition: form.boolean(),
    save: byPath(filled),
  }),
);

export const SCENARIO = form.strictObject({
  id: filled,
  surface: filled,
  severity: form.prefault(form.oneOf(["info", "low", "medium", "high", "critical"]), "medium"),
  title: form.optional(text),
  question: form.optional(text),
  rule: form.prefault(oneOrMore(text), []),
  steps: form.array(STEP),
});

const ACTOR = form.partial(
  form.strictObject({ title: text, who: text, headers, vars: byPath(form.unknown()) }),
);

export const PERSONA = form.strictObject({
  id: form.optional(text),
  title: form.optional(text),
  who: form.optional(text),
  base: form.optional(text),
  timezone: form.optional(text),
  tz_offset_minutes: form.optional(whole(-720, 840)),
  headers: form.prefault(headers, {}),
  vars: form.prefault(byPath(form.unknown()), {}),
  actors: form.prefault(byPath(ACTOR), {}),
  setup: form.prefault(form.array(STEP), []),
  /** Routes or surfaces that are left uncovered on purpose: a list, or each with its reason. */
  excluded: form.prefault(form.union([form.array(form.unknown()), byPath(form.unknown())]), []),
  driver: form.optional(form.unknown()),
  rpm: form.prefault(form.number().check(form.gte(0)), 55),
  parallel: form.prefault(whole(1, 64), 1),
  timeout_ms: form.prefault(whole(1, 600_000), 20_000),
  max_429: form.prefault(whole(0, 20), 6),
});

export const SURFACES = form.array(
  form.strictObject({ id: filled, title: form.optional(text), why: form.optional(text) }),
);

/** Every key of the format, for suggesting one. */
export const KEYS = {
  expect: Object.keys(EXPECT.shape),
  step: Object.keys(STEP.shape),
  scenario: Object.keys(SCENARIO.shape),
  persona: Object.keys(PERSONA.shape),
};

export type Expect = z.output<typeof EXPECT>;
export type ScenarioStep = z.output<typeof STEP>;
export type Scenario = z.output<typeof SCENARIO>;
export type Persona = z.output<typeof PERSONA>;
export type Surface = z.output<typeof SURFACES>[number];
