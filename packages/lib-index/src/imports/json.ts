// A manifest may hold anything, so each value is checked as it is taken.
import { withinDepth } from "@bundlebox/core/internal";
import { parse } from "jsonc-parser";

export type Table = Record<string, unknown>;

export function parseTable(text: string | undefined): Table {
  try {
    return tableOf(withinDepth(parse(text ?? "")));
  } catch {
    return {};
  }
}

export function tableOf(value: unknown): Table {
  return typeof value === "object" && value !== null ? (value as Table) : {};
}

/** Every string in a value, in order. */
export function stringsIn(value: unknown): string[] {
  return typeof value === "string" ? [value] : Object.values(tableOf(value)).flatMap(stringsIn);
}

/** Looks a name up among keys that may hold one `*`, as tsconfig's `paths` and package.json's `exports` do. */
export function mapThrough(patterns: Table, name: string): string[] {
  if (Object.hasOwn(patterns, name)) return stringsIn(patterns[name]);
  const [best] = Object.keys(patterns)
    .map((key) => key.split("*"))
    .filter(([start = "", end]) => end !== undefined && name.startsWith(start) && name.endsWith(end))
    .toSorted(([a = ""], [b = ""]) => b.length - a.length);
  if (!best) return [];
  const [start = "", end = ""] = best;
  const middle = name.slice(start.length, name.length - end.length);
  return stringsIn(patterns[best.join("*")]).map((target) => target.replaceAll("*", () => middle));
}
