// The files that users write. Every object is strict, since a misspelt expectation would otherwise pass for ever.
import * as z from "zod/mini";

const TYPES = ["str", "int", "float", "number", "bool", "list", "dict", "null"] as const;

const text = z.string();
const filled = z.string().check(z.minLength(1, "is empty"));
const whole = (least: number, most: number): z.ZodMiniInt => z.int().check(z.gte(least), z.lte(most));
const oneOrMore = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniType<z.output<Item>[]> =>
  z.pipe(
    z.transform((value) => [value].flat()),
    z.array(item),
  ) as z.ZodMiniType<z.output<Item>[]>;
const byPath = <Value extends z.ZodMiniType>(value: Value): z.ZodMiniRecord<typeof text, Value> =>
  z.record(text, value);
/** A number, or a template that gives one. */
const amount = z.union([z.number(), text.check(z.regex(/^\{\{.+\}\}$/, "must be a number"))]);
const status = whole(100, 599);
const headers = byPath(z.union([text, z.number(), z.boolean(), z.null()]));

const TEXT_EXPECTATIONS = {
  contains_text: oneOrMore(filled),
  absent_text: oneOrMore(filled),
  matches: oneOrMore(filled),
};

const JSON_EXPECTATIONS = {
  json: byPath(z.unknown()),
  json_not: byPath(z.unknown()),
  json_in: byPath(z.array(z.unknown())),
  json_type: byPath(oneOrMore(z.enum(TYPES))),
  json_present: oneOrMore(filled),
  json_absent: oneOrMore(filled),
  json_len_at_least: byPath(amount),
  json_len_at_most: byPath(amount),
  json_gte: byPath(z.union([z.number(), text])),
  json_lte: byPath(z.union([z.number(), text])),
  json_matches: byPath(filled),
  contains: byPath(z.unknown()),
  not_both: z.pipe(
    z.transform((value) =>
      typeof value === "object" && value && !Array.isArray(value)
        ? Object.entries(value).map(([path, wanted]) => ({ [path]: wanted }))
        : value,
    ),
    z
      .array(z.union([filled, byPath(z.unknown())]))
      .check(z.length(2, "takes two paths, or two objects of paths and values")),
  ),
};

export const JSON_KEYS = [...Object.keys(JSON_EXPECTATIONS), "each"];

/** Under `each`, an object of plain fields is short for `json`. */
const ofEachItem = z.pipe(
  z.transform((value) =>
    typeof value === "object" &&
    value &&
    !Object.keys(value).some((key) => /^json(?:_|$)/.test(key) || JSON_KEYS.includes(key))
      ? { json: value }
      : value,
  ),
  z.partial(z.strictObject(JSON_EXPECTATIONS)),
);

const EXPECT = z.partial(
  z.strictObject({
    status,
    status_in: z.array(status).check(z.minLength(1, "is empty")),
    max_ms: z.number().check(z.positive()),
    rc: z.int(),
    stdout_contains: oneOrMore(filled),
    stderr_contains: oneOrMore(filled),
    ...TEXT_EXPECTATIONS,
    ...JSON_EXPECTATIONS,
    each: byPath(ofEachItem),
  }),
);

const STEP = z.partial(
  z.strictObject({
    name: text,
    do: filled,
    run: filled,
    static: z.extend(z.partial(z.strictObject(TEXT_EXPECTATIONS)), { file: filled }),
    body: z.unknown(),
    headers,
    as: filled,
    expect: EXPECT,
    precondition: z.boolean(),
    save: byPath(filled),
  }),
);

export const SCENARIO = z.strictObject({
  id: filled,
  surface: filled,
  severity: z.prefault(z.enum(["info", "low", "medium", "high", "critical"]), "medium"),
  title: z.optional(text),
  question: z.optional(text),
  rule: z.prefault(oneOrMore(text), []),
  steps: z.array(STEP),
});

const ACTOR = z.partial(z.strictObject({ title: text, who: text, headers, vars: byPath(z.unknown()) }));

export const PERSONA = z.strictObject({
  id: z.optional(text),
  title: z.optional(text),
  who: z.optional(text),
  base: z.optional(text),
  timezone: z.optional(text),
  tz_offset_minutes: z.optional(whole(-720, 840)),
  headers: z.prefault(headers, {}),
  vars: z.prefault(byPath(z.unknown()), {}),
  actors: z.prefault(byPath(ACTOR), {}),
  setup: z.prefault(z.array(STEP), []),
  /** Routes or surfaces that are left uncovered on purpose: a list, or each with its reason. */
  excluded: z.prefault(z.union([z.array(z.unknown()), byPath(z.unknown())]), []),
  driver: z.optional(z.unknown()),
  rpm: z.prefault(z.number().check(z.gte(0)), 55),
  parallel: z.prefault(whole(1, 64), 1),
  timeout_ms: z.prefault(whole(1, 600_000), 20_000),
  max_429: z.prefault(whole(0, 20), 6),
});

export const SURFACES = z.array(
  z.strictObject({ id: filled, title: z.optional(text), why: z.optional(text) }),
);

/** Every key of the format, for suggesting one. */
export const KEYS = [EXPECT, STEP, SCENARIO, PERSONA].map(({ shape }) => Object.keys(shape));

export type Expect = z.output<typeof EXPECT>;
export type ScenarioStep = z.output<typeof STEP>;
export type Scenario = z.output<typeof SCENARIO>;
export type Persona = z.output<typeof PERSONA>;
export type Surface = z.output<typeof SURFACES>[number];
