// How a value that was found is measured against one that is expected.
import { isDeepStrictEqual } from "node:util";
import { searchWithin } from "@bundlebox/lib-form";
import { compilePattern } from "@bundlebox/lib-scenarios";
import { isObject, toText, valueAt } from "./values.ts";

const PATTERN_LIMIT_MS = 1000;

export function lengthOf(value: unknown): number | undefined {
  if (typeof value === "string") return Array.from(value).length;
  return typeof value === "object" && value ? Object.keys(value).length : undefined;
}

/** JSON does not tell 1.0 from 1, so every number is a float. */
export function typesOf(value: unknown): string[] {
  if (typeof value === "number" || typeof value === "bigint")
    return [...(Number.isInteger(Number(value)) ? ["int"] : []), "float", "number"];
  if (typeof value === "object") return [value === null ? "null" : Array.isArray(value) ? "list" : "dict"];
  return value === undefined ? [] : [typeof value === "string" ? "str" : "bool"];
}

/** Numbers by size, ISO dates by time and other text by code point. NaN for a mixture, which then fails either way. */
export function order(found: unknown, bound: unknown): number {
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
export function holdsPart(whole: unknown, part: unknown): boolean {
  const fits = (item: unknown): boolean =>
    isObject(part) && isObject(item)
      ? Object.entries(part).every(([path, wanted]) => isDeepStrictEqual(valueAt(item, path), wanted))
      : isDeepStrictEqual(item, part);
  if (typeof whole === "string") return whole.includes(toText(part));
  return Array.isArray(whole) ? whole.some(fits) : isObject(whole) && fits(whole);
}

export function matches(written: unknown, text: string): boolean {
  const pattern = compilePattern(toText(written));
  const isMatch = searchWithin(PATTERN_LIMIT_MS, () => pattern.test(text));
  if (isMatch !== undefined) return isMatch;
  throw new Error(
    `the pattern ${toText(written)} gave no answer in ${PATTERN_LIMIT_MS / 1000} s; simplify it`,
  );
}
