// A manifest may be broken or hold anything, so each value is checked as it is taken.
import { withinDepth } from "@bundlebox/core/internal";
import { parse as parseJson } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";

export function parseManifest(path: string, text: string): unknown {
  return withinDepth(path.endsWith(".toml") ? parseToml(text) : parseJson(text));
}

export function valueAt(data: unknown, ...keys: string[]): unknown {
  return keys.reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], data);
}

export function entriesAt(data: unknown, ...keys: string[]): [string, unknown][] {
  const value = valueAt(data, ...keys);
  return typeof value === "object" && value !== null ? Object.entries(value) : [];
}
