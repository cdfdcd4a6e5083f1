import { countTerms } from "@bundlebox/kernel";
import type { Slot } from "./store.ts";

interface PathTerms {
  paths: string;
  ends: Uint32Array;
  pairs: Uint32Array;
}

/** The terms of each path, by its position. Only paths not seen before are tokenised. */
export function pathTermsOf(paths: string[], slot: Slot<PathTerms>): (row: number) => Uint32Array {
  const joined = paths.join("\0");
  const stored = slot.read();
  if (stored?.paths === joined) return (row) => termsAt(stored, row);

  const rows = new Map(stored?.paths.split("\0").map((path, row) => [path, row]));
  const terms = paths.map((path) => {
    const row = rows.get(path);
    return stored && row !== undefined ? termsAt(stored, row) : countTerms(path);
  });
  let end = 0;
  const ends = Uint32Array.from(terms, ({ length }) => (end += length));
  const fresh = { paths: joined, ends, pairs: new Uint32Array(end) };
  for (const [row, pairs] of terms.entries()) fresh.pairs.set(pairs, ends[row - 1]);
  slot.write(fresh);
  return (row) => termsAt(fresh, row);
}

function termsAt({ ends, pairs }: PathTerms, row: number): Uint32Array {
  return pairs.subarray(ends[row - 1] ?? 0, ends[row]);
}
