import { isDeepStrictEqual } from "node:util";
import { searchWithin } from "@bundlebox/lib-form";
import {
  assertedKeys,
  compilePattern,
  type Expect,
  isAboutJson,
  isCredentialName,
} from "@bundlebox/lib-scenarios";
import { MASK } from "@bundlebox/lib-secrets";
import { count } from "@bundlebox/lib-text";
import type { Masker } from "./masking.ts";
import { isObject, toJson, toText, valueAt } from "./values.ts";

const PATTERN_LIMIT_MS = 1000;
const MOST_FAULTY_ITEMS = 3;

/** What a step got back, whatever its kind. */
export interface Answer {
  /** A body, standard output, or a file's text. */
  text: string;
  /** Undefined when the text is not JSON. */
  json: unknown;
  status?: number;
  headers?: Record<string, string>;
  rc?: number | null;
  stderr?: string;
  ms: number;
}

export function lookUp({ json, headers }: Pick<Answer, "json" | "headers">, path: string): unknown {
  return path.startsWith("_headers.") ? valueAt(headers, path.slice(9).toLowerCase()) : valueAt(json, path);
}

/** The ways in which an answer contradicts what is expected, and whether anything was really compared. */
export function judge(
  expect: Expect,
  answer: Answer,
  masker: Masker,
): { faults: string[]; isEmpty: boolean } {
  const { status, status_in, max_ms, rc, each = {} } = expect;
  const quoted = (value: unknown): string => masker.show(JSON.stringify(toText(value)), 120);
  const lacking = (wanted: unknown[] = [], text: string, what: string): string[] =>
    wanted
      .filter((part) => !text.includes(toText(part)))
      .map((part) => `${what} does not contain ${quoted(part)}`);
  const faults = [
    status !== undefined && answer.status !== status && `status: expected ${status}, got ${answer.status}`,
    status_in?.includes(answer.status ?? 0) === false &&
      `status: expected ${status_in.join(" or ")}, got ${answer.status}`,
    rc !== undefined && answer.rc !== rc && `exit code: expected ${rc}, got ${answer.rc ?? "a signal"}`,
    max_ms !== undefined && answer.ms > max_ms && `took ${Math.ceil(answer.ms)} ms, over ${max_ms}`,
    ...lacking(expect.stdout_contains, answer.text, "stdout"),
    ...lacking(expect.stderr_contains, answer.stderr ?? "", "stderr"),
    ...lacking(expect.contains_text, answer.text, "the text"),
    ...(expect.absent_text ?? []).map(
      (part) => answer.text.includes(toText(part)) && `the text contains ${quoted(part)}`,
    ),
    ...(expect.matches ?? []).map(
      (pattern) => !matches(pattern, answer.text) && `the text does not match ${quoted(pattern)}`,
    ),
    ...(answer.json === undefined && readsBody(expect)
      ? [
          answer.text.trim()
            ? `expected JSON, got ${answer.headers?.["content-type"] ?? "text"} that is not JSON`
            : "expected JSON, got nothing",
        ]
      : jsonFaults(expect, answer, masker, "")),
  ].filter((fault) => typeof fault === "string");

  const hasItems = Object.keys(each).some((path) => lengthOf(lookUp(answer, path)));
  return { faults, isEmpty: !assertedKeys(expect).some((key) => key !== "each" || hasItems) };
}

function readsBody(expect: Expect): boolean {
  const pathsIn = (part: unknown): string[] =>
    Array.isArray(part) ? part.flatMap(pathsIn) : isObject(part) ? Object.keys(part) : [toText(part)];
  return Object.entries(expect).some(
    ([key, part]) => isAboutJson(key) && pathsIn(part).some((path) => !path.startsWith("_headers.")),
  );
}

function jsonFaults(
  expect: Expect,
  answer: Pick<Answer, "json" | "headers">,
  masker: Masker,
  prefix: string,
): string[] {
  const at = (path: string): unknown => lookUp(answer, path);
  const show = (path: string, value: unknown): string => {
    if (value === undefined) return "nothing";
    return isCredentialName(path.split(".").at(-1) ?? "") && value
      ? MASK
      : masker.show(toJson(masker.byName(value)), 120);
  };
  const compare = <Wanted>(
    wantedByPath: Record<string, Wanted> = {},
    holds: (found: unknown, wanted: Wanted) => boolean,
    describe: (wanted: string) => string,
    got: (found: unknown, path: string) => string = (found, path) => show(path, found),
  ): string[] =>
    Object.entries(wantedByPath).flatMap(([path, wanted]) =>
      holds(at(path), wanted)
        ? []
        : `${prefix}${path}: expected ${describe(show(path, wanted))}, got ${got(at(path), path)}`,
    );
  const paths = (list: unknown[] = []): Record<string, true> =>
    Object.fromEntries(list.map((path) => [toText(path), true]));
  const length = (found: unknown, path: string): string => String(lengthOf(found) ?? show(path, found));
  const isSo = (side: unknown): boolean =>
    isObject(side)
      ? Object.entries(side).every(([path, wanted]) => isDeepStrictEqual(at(path), wanted))
      : Boolean(lengthOf(at(toText(side))) ?? at(toText(side)));

  return [
    ...compare(expect.json, isDeepStrictEqual, (wanted) => wanted),
    ...compare(
      expect.json_not,
      (found, wanted) => !isDeepStrictEqual(found, wanted),
      (wanted) => `anything but ${wanted}`,
    ),
    ...compare(
      expect.json_in,
      (found, list) => list.some((item) => isDeepStrictEqual(found, item)),
      (list) => `one of ${list}`,
    ),
    ...Object.entries(expect.json_type ?? {}).flatMap(([path, types]) =>
      types.some((type) => typesOf(at(path)).includes(type))
        ? []
        : `${prefix}${path}: expected ${types.join(" or ")}, got ${typesOf(at(path))[0] ?? "nothing"}`,
    ),
    ...compare(
      paths(expect.json_present),
      (found) => found !== undefined,
      () => "a value",
    ),
    ...compare(
      paths(expect.json_absent),
      (found) => found === undefined,
      () => "nothing",
    ),
    ...compare(
      expect.json_len_at_least,
      (found, least) => (lengthOf(found) ?? NaN) >= Number(least),
      (least) => `a length of at least ${least}`,
      length,
    ),
    ...compare(
      expect.json_len_at_most,
      (found, most) => (lengthOf(found) ?? NaN) <= Number(most),
      (most) => `a length of at most ${most}`,
      length,
    ),
    ...compare(
      expect.json_gte,
      (found, least) => order(found, least) >= 0,
      (least) => `at least ${least}`,
    ),
    ...compare(
      expect.json_lte,
      (found, most) => order(found, most) <= 0,
      (most) => `at most ${most}`,
    ),
    ...compare(
      expect.json_matches,
      (found, pattern) => found !== undefined && found !== null && matches(pattern, toText(found)),
      (pattern) => `a match of ${pattern}`,
    ),
    ...compare(expect.contains, holdsPart, (part) => `it to contain ${part}`),
    ...(expect.not_both?.every(isSo)
      ? [`${prefix}both hold: ${expect.not_both.map((side) => show("", side)).join(" and ")}`]
      : []),
    ...Object.entries(expect.each ?? {}).flatMap(([path, ofItem]) => {
      const list = at(path);
      if (!Array.isArray(list)) return `${path}: expected a list, got ${show(path, list)}`;
      const faults: string[] = [];
      let faulty = 0;
      for (const [index, item] of list.entries()) {
        const own = jsonFaults(ofItem, { json: item }, masker, `${path}.${index}.`);
        if (own.length > 0) faults.push(...own);
        if (own.length > 0 && ++faulty === MOST_FAULTY_ITEMS)
          return [
            ...faults,
            ...(index + 1 < list.length
              ? [`${path}: ${count(list.length - index - 1, "more item")} not compared`]
              : []),
          ];
      }
      return faults;
    }),
  ];
}

function lengthOf(value: unknown): number | undefined {
  if (typeof value === "string") return Array.from(value).length;
  return typeof value === "object" && value ? Object.keys(value).length : undefined;
}

/** JSON does not tell 1.0 from 1, so every number is a float. */
function typesOf(value: unknown): string[] {
  if (typeof value === "number" || typeof value === "bigint")
    return [...(Number.isInteger(Number(value)) ? ["int"] : []), "float", "number"];
  if (typeof value === "object") return [value === null ? "null" : Array.isArray(value) ? "list" : "dict"];
  return value === undefined ? [] : [typeof value === "string" ? "str" : "bool"];
}

/** Numbers by size, ISO dates by time and other text by code point. NaN for a mixture, which then fails either way. */
function order(found: unknown, bound: unknown): number {
  const isNumber = (value: unknown): value is number => typesOf(value).includes("number");
  if (isNumber(found) && isNumber(bound)) return found < bound ? -1 : Number(found > bound);
  if (typeof found !== "string" || typeof bound !== "string") return NaN;
  const timeOf = (text: string): number =>
    /^\d{4}-\d\d-\d\d/.test(text)
      ? Date.parse(/:\d\d(?:\.\d+)?$/.test(text) && !/[+-]\d\d:\d\d$/.test(text) ? `${text}Z` : text)
      : NaN;
  const apart = timeOf(found) - timeOf(bound);
  return Number.isNaN(apart) ? (found < bound ? -1 : Number(found > bound)) : apart;
}

/** A list holds an item with at least these fields; a string holds the text. */
function holdsPart(whole: unknown, part: unknown): boolean {
  const fits = (item: unknown): boolean =>
    isObject(part) && isObject(item)
      ? Object.entries(part).every(([path, wanted]) => isDeepStrictEqual(valueAt(item, path), wanted))
      : isDeepStrictEqual(item, part);
  if (typeof whole === "string") return whole.includes(toText(part));
  return Array.isArray(whole) ? whole.some(fits) : isObject(whole) && fits(whole);
}

function matches(written: unknown, text: string): boolean {
  const pattern = compilePattern(toText(written));
  const isMatch = searchWithin(PATTERN_LIMIT_MS, () => pattern.test(text));
  if (isMatch !== undefined) return isMatch;
  throw new Error(
    `the pattern ${toText(written)} gave no answer in ${PATTERN_LIMIT_MS / 1000} s; simplify it`,
  );
}
