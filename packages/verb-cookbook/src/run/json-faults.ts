import { isDeepStrictEqual } from "node:util";
import { type Expect, isCredentialName } from "@bundlebox/lib-scenarios";
import { MASK } from "@bundlebox/lib-secrets";
import { count } from "@bundlebox/lib-text";
import { type Answer, lookUp } from "./answer.ts";
import { holdsPart, lengthOf, matches, order, typesOf } from "./compare.ts";
import type { Masker } from "./masking.ts";
import { isObject, toJson, toText } from "./values.ts";

const MOST_FAULTY_ITEMS = 3;

/** The ways in which an answer's JSON and headers contradict what is expected. `prefix` is the path of a list's item. */
export function jsonFaults(
  expect: Expect,
  answer: Pick<Answer, "json" | "headers">,
  masker: Masker,
  prefix = "",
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
      return itemFaults(ofItem, list, masker, path);
    }),
  ];
}

function itemFaults(expect: Expect, list: unknown[], masker: Masker, path: string): string[] {
  const faults: string[] = [];
  let faulty = 0;
  for (const [index, json] of list.entries()) {
    if (faulty === MOST_FAULTY_ITEMS)
      return [...faults, `${path}: ${count(list.length - index, "more item")} not compared`];
    const own = jsonFaults(expect, { json }, masker, `${path}.${index}.`);
    if (own.length > 0) faulty++;
    faults.push(...own);
  }
  return faults;
}
