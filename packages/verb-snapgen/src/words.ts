import { holdsTerm, termId, termsOf } from "@bundlebox/kernel";
import type { IndexedFile } from "@bundlebox/lib-index";

/** A quick test from the index, which never misses a file that holds the name as a word. */
export function mayMention(name: string): (file: IndexedFile) => boolean {
  const ids = termsOf(name).map(termId);
  return ({ terms }) => ids.every((id) => holdsTerm(terms, id));
}

export function wordPattern(names: string[]): RegExp {
  const escaped = names.map((name) => name.replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  return new RegExp(`(?<![\\w$])(?:${escaped.join("|")})(?![\\w$])`);
}

export function isComment(line: string, { language }: IndexedFile): boolean {
  if (language === "python" || language === "ruby") return /^\s*#/.test(line);
  return /^\s*(?:\/\/|\/\*|\*(?:\s|\/|$))/.test(line);
}
