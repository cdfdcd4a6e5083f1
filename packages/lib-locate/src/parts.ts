// The kernel's `termsOf` builds a string for every word, which is too slow for the megabyte of source that
// one ranking reads closely. This cuts ASCII words at the same places and only hashes them.

const SEED = 0x811c9dc5 | 0;
const PRIME = 0x01000193;
const [OTHER, LOWER, UPPER, DIGIT, UNDERSCORE] = [0, 1, 2, 3, 4];
const NEWLINE = 10;

const KINDS = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return [/[a-z]/, /[A-Z]/, /\d/, /_/].findIndex((kind) => kind.test(character)) + 1;
});

export interface PartVisitor {
  /** One part of a word, such as "content" in `contentLength`. Lines count from 1. */
  part(hash: number, line: number): void;
  /** A word of several parts, joined. */
  compound(hash: number, line: number): void;
}

/** The hash that `scanParts` gives a lower-case part. */
export function hashOf(part: string): number {
  let hash = SEED;
  for (let at = 0; at < part.length; at++) hash = Math.imul(hash ^ part.charCodeAt(at), PRIME);
  return hash >> 1;
}

export function scanParts(text: string, visitor: PartVisitor): void {
  let line = 1;
  let part = SEED;
  let word = SEED;
  let length = 0;
  let letters = 0;
  let parts = 0;
  let previous = OTHER;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 0;
    const kind = code < 128 ? (KINDS[code] as number) : OTHER;
    const isGap = kind === OTHER || kind === UNDERSCORE;
    if (length > 0 && (isGap || (kind === UPPER && (previous !== UPPER || isLowerAt(text, at + 1))))) {
      if (length > 1 && letters > 0) visitor.part(part >> 1, line);
      part = SEED;
      length = letters = 0;
      parts++;
    }
    if (!isGap) {
      const lower = kind === UPPER ? code + 32 : code;
      part = Math.imul(part ^ lower, PRIME);
      word = Math.imul(word ^ lower, PRIME);
      length++;
      if (kind !== DIGIT) letters++;
    } else if (kind === OTHER) {
      if (parts > 1) visitor.compound(word >> 1, line);
      word = SEED;
      parts = 0;
      if (code === NEWLINE) line++;
    }
    previous = kind;
  }
}

function isLowerAt(text: string, at: number): boolean {
  return at < text.length && KINDS[text.charCodeAt(at) & 127] === LOWER;
}
