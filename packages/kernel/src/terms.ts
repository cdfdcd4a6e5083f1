// Mirrored by kernel-native/rust/terms.rs.
import { LIMITS } from "./interface.ts";

const CJK = "\\u3040-\\u30FF\\u3400-\\u4DBF\\u4E00-\\u9FFF\\uAC00-\\uD7AF";
const FIRST_CJK = 0x3040;
const LOWER = "a-z0-9\\u00C0-\\u00D6\\u00D8-\\u00F6\\u00F8-\\u04FF";
const WORD_OR_CJK = new RegExp(`[${CJK}]+|[A-Z_${LOWER}]+`, "g");
const PART = new RegExp(`[A-Z]+(?=[A-Z][a-z])|[A-Z]*[${LOWER}]+|[A-Z]+`, "g");

/**
 * The search terms of a text, with repeats. An identifier gives its stemmed parts and itself, so
 * `content_length` and `ContentLength` match each other and "content". CJK text gives pairs of characters.
 */
export function termsOf(text: string): string[] {
  const terms: string[] = [];
  for (const word of text.match(WORD_OR_CJK) ?? []) {
    if (word.charCodeAt(0) >= FIRST_CJK) {
      for (let start = 0; start < Math.max(1, word.length - 1); start++)
        terms.push(word.slice(start, start + 2));
    } else if (word.length <= LIMITS.longestWord) {
      const parts = (word.match(PART) ?? []).map((part) => part.toLowerCase());
      for (const part of parts) if (part.length > 1 && !/^\d+$/.test(part)) terms.push(stem(part));
      if (parts.length > 1) terms.push(stem(parts.join("")));
    }
  }
  return terms;
}

/** FNV-1a. Terms are stored by id, which keeps an index small and makes a look-up a binary search. */
export function termId(term: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < term.length; index++)
    hash = Math.imul(hash ^ term.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** Most words have been met before, and splitting and stemming them is most of the work. */
const idsByWord = new Map<string, number[]>();
const MOST_WORDS_KEPT = 200_000;

/** Pairs of term id and count, sorted by id. */
export function countTerms(text: string): Uint32Array {
  if (idsByWord.size > MOST_WORDS_KEPT) idsByWord.clear();
  const all: number[] = [];
  for (const word of text.match(WORD_OR_CJK) ?? []) {
    let ids = idsByWord.get(word);
    if (!ids) idsByWord.set(word, (ids = termsOf(word).map(termId)));
    for (let at = 0; at < ids.length; at++) all.push(ids[at] as number);
  }
  const sorted = new Uint32Array(all).toSorted();
  const pairs: number[] = [];
  for (let start = 0, end = 0; start < sorted.length; start = end) {
    while (end < sorted.length && sorted[end] === sorted[start]) end++;
    pairs.push(sorted[start] as number, end - start);
  }
  return new Uint32Array(pairs);
}

/** Whether the pairs that `countTerms` gives hold a term id. */
export function holdsTerm(terms: Uint32Array, id: number): boolean {
  let low = 0;
  let high = terms.length / 2 - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    const found = terms[middle * 2] as number;
    if (found === id) return true;
    if (found < id) low = middle + 1;
    else high = middle - 1;
  }
  return false;
}

function stem(word: string): string {
  let stemmed = word;
  if (stemmed.length > 4 && stemmed.endsWith("ies")) stemmed = `${stemmed.slice(0, -3)}y`;
  else if (stemmed.length > 3 && /[^siu]s$/.test(stemmed)) stemmed = stemmed.slice(0, -1);
  if (stemmed.length > 5 && stemmed.endsWith("ing")) return stemmed.slice(0, -3);
  if (stemmed.length > 4 && stemmed.endsWith("ed")) return stemmed.slice(0, -2);
  return stemmed.length > 3 && stemmed.endsWith("e") ? stemmed.slice(0, -1) : stemmed;
}
