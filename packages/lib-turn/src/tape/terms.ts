// How text becomes searchable. Chinese and Japanese have no spaces, so each character is a term and a run is a phrase.
import { clip } from "@bundlebox/lib-text";
import type { TapeItem } from "../contract/tape.ts";

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const RUN = new RegExp(`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`, "gu");
const HUMP = /(?<=\p{Ll})(?=\p{Lu})/u;
const LONGEST_TERM = 64;
const MOST_PHRASES = 16;
const SNIPPET_LENGTH = 200;
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

export const SEARCHED_KINDS = ["message", "tool-call", "tool-result", "spill", "anchor", "error"] as const;

/** A search's own calls and results are left out, or it would keep finding itself. */
export function textOf(item: TapeItem): string {
  if ("tool" in item && /^tape\.(?:search|read)$/.test(item.tool)) return "";
  if (item.kind === "anchor") return `${item.name} ${item.summary ?? ""}`;
  if (item.kind !== "tool-call") return "text" in item ? item.text : "";
  const values = Object.values({ ...(item.input as object) });
  return [
    item.tool,
    ...values.map((value) => (typeof value === "string" ? value : JSON.stringify(value))),
  ].join(" ");
}

function withoutAccents(text: string): string {
  return text
    .normalize("NFKD")
    .replaceAll(/[\u0300-\u036F]/g, "")
    .normalize("NFC");
}

/** In order. A name in camel case is followed by its parts. */
export function termsOf(text: string): string[] {
  const terms: string[] = [];
  for (const [word, unspaced] of withoutAccents(text).matchAll(RUN)) {
    const parts = unspaced ? [...word] : word.length > LONGEST_TERM ? [] : word.split(HUMP);
    if (!unspaced && parts.length > 1) terms.push(word.toLowerCase());
    for (const part of parts) terms.push(part.toLowerCase());
  }
  return terms;
}

/** Each must be found. The terms of a phrase are joined by spaces. */
export function phrasesOf(query: string): string[] {
  const runs = [...withoutAccents(query).toLowerCase().matchAll(RUN)];
  return [...new Set(runs.map(([word, unspaced]) => (unspaced ? [...word].join(" ") : word)))].slice(
    0,
    MOST_PHRASES,
  );
}

export function mayBeMistyped(term: string): boolean {
  return /^\p{L}{4,24}$/u.test(term);
}

/** The words that one slip of the fingers would turn into this one. */
export function nearWords(word: string): string[] {
  if (!mayBeMistyped(word)) return [];
  const letters = [...new Set(ALPHABET + word)];
  const near = [...`${word} `].flatMap((_, at) => {
    const [head, tail] = [word.slice(0, at), word.slice(at)];
    return [
      head + tail.slice(1),
      head + tail.slice(1, 2) + tail.slice(0, 1) + tail.slice(2),
      ...letters.flatMap((letter) => [head + letter + tail, head + letter + tail.slice(1)]),
    ];
  });
  return [...new Set(near)].filter((each) => each !== word && mayBeMistyped(each));
}

export function snippetOf(item: TapeItem, phrases: readonly string[]): string {
  const text = textOf(item).replaceAll(/\s+/g, " ");
  const folded = withoutAccents(text).toLowerCase();
  const at =
    phrases.map((phrase) => folded.indexOf(phrase.replaceAll(" ", ""))).find((index) => index >= 0) ?? 0;
  const start = Math.max(0, Math.min(at - SNIPPET_LENGTH / 4, text.length - SNIPPET_LENGTH));
  return clip(
    start > 0 ? `…${text.slice(start).replace(/^[\uDC00-\uDFFF]/, "")}` : text,
    SNIPPET_LENGTH,
  ).trim();
}
