// `termsOf` builds a string for every word, which is too slow for the megabyte of source that
// one ranking reads closely. This cuts ASCII words at the same places and only hashes them, as `termId` does.
import { ABSENT, type HashTable, lookUp } from "./table.ts";

const SEED = 0x811c9dc5 | 0;
const PRIME = 0x01000193;
const OTHER = 0;
const UNDERSCORE = 1;
const UPPER = 2;
const LOWER = 3;
const DIGIT = 4;
const NEWLINE = 10;
const LOWER_CASE_BIT = 32;

const KINDS = new Uint8Array(256)
  .fill(DIGIT, 48, 58)
  .fill(UPPER, 65, 91)
  .fill(UNDERSCORE, 95, 96)
  .fill(LOWER, 97, 123);

/** In place of a hit's run length, for a word of several parts matched whole. */
export const COMPOUND = 0;

export function scanParts(text: string, forms: HashTable): Int32Array {
  const bytes = Buffer.from(`${text}\n\n`);
  const hits: number[] = [];
  // Short calls let the engine optimise the inner loop early in a short-lived process.
  const cursor = { line: 1, run: 0 };
  for (let start = 0; start < bytes.length - 1; cursor.line++)
    start = scanLine(bytes, start, forms, hits, cursor);
  return new Int32Array(hits);
}

/** Returns where the next line starts. */
function scanLine(
  bytes: Uint8Array,
  start: number,
  forms: HashTable,
  hits: number[],
  cursor: { line: number; run: number },
): number {
  let part = SEED;
  let word = SEED;
  let length = 0;
  let digits = 0;
  let parts = 0;
  let previous = OTHER;
  for (let at = start; ; at++) {
    const code = bytes[at] as number;
    const kind = KINDS[code] as number;
    const isCut =
      kind < UPPER || (kind === UPPER && (previous !== UPPER || KINDS[bytes[at + 1] as number] === LOWER));
    if (isCut && length > 0) {
      if (length > 1 && digits < length) {
        const number = lookUp(forms, part);
        if (number === ABSENT) cursor.run = 0;
        else hits.push(number, cursor.line, ++cursor.run);
      }
      part = SEED;
      length = digits = 0;
      parts++;
    }
    if (kind >= UPPER) {
      part = Math.imul(part ^ (code | LOWER_CASE_BIT), PRIME);
      word = Math.imul(word ^ (code | LOWER_CASE_BIT), PRIME);
      length++;
      if (kind === DIGIT) digits++;
    } else if (kind === OTHER) {
      const number = parts > 1 ? lookUp(forms, word) : ABSENT;
      if (number !== ABSENT) hits.push(number, cursor.line, COMPOUND);
      if (code === NEWLINE) return at + 1;
      word = SEED;
      parts = 0;
    }
    previous = kind;
  }
}
