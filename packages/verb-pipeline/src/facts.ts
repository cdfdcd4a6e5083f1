// What a stage's result says, for later stages' gates and arguments.
import { maskSecrets } from "@bundlebox/lib-secrets";

export type Fact = string | number | boolean;
/** By dotted path, such as `scan.findings`. A fact that is absent is unknown. */
export type Facts = Record<string, Fact>;

const TEMPLATE = /\{([a-z_]\w*(?:\.\w+)+)\}/gi;
const LONGEST_TEXT = 200;
const MOST_FACTS = 100;

/** The numbers, switches and short texts of a result, two levels down. A list gives its length. */
export function factsOf(result: unknown): Facts {
  const within = (value: unknown, path: string[]): [string, Fact][] => {
    const name = path.join(".");
    if (Array.isArray(value)) return [[name, value.length]];
    if (typeof value === "string") return value.length > LONGEST_TEXT ? [] : [[name, maskSecrets(value)]];
    if (typeof value === "number" || typeof value === "boolean") return [[name, value]];
    if (!value || path.length === 2) return [];
    return Object.entries(value).flatMap(([key, inner]) => within(inner, [...path, key]));
  };
  return Object.fromEntries(within(result, []).slice(0, MOST_FACTS));
}

export function factsNamedIn(words: string[]): string[] {
  return words.flatMap((word) => [...word.matchAll(TEMPLATE)].map(([, name = ""]) => name));
}

/** A fact fills its place in one word, and is never split or read as a shell would. */
export function fillIn(words: string[], factOf: (name: string) => Fact | undefined): string[] {
  return words.map((word) => word.replaceAll(TEMPLATE, (_whole, name: string) => String(factOf(name))));
}
