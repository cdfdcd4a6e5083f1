import { countTerms } from "@bundlebox/kernel";
import type { Slot } from "./store.ts";

export interface PathTerms {
  paths: string;
  ends: Uint32Array;
  pairs: Uint32Array;
}

/** Gives the terms of some paths, in their order. Only paths not seen before are tokenised. */
export function pathTermsOf(slot: Slot<PathTerms>): (paths: string[]) => PathTerms {
  const stored = slot.read();
  return (paths) => {
    const current = stored?.paths === paths.join("\0") ? stored : tokenise(paths, stored);
    if (current !== stored) slot.write(current);
    return current;
  };
}

function tokenise(paths: string[], stored: PathTerms | undefined): PathTerms {
  const rows = new Map(stored?.paths.split("\0").map((path, row) => [path, row]));
  const terms = paths.map((path) => {
    const row = rows.get(path);
    return stored && row !== undefined ? termsAt(stored, row) : countTerms(path);
  });
  let end = 0;
  const ends = Uint32Array.from(terms, ({ length }) => (end += length));
  const fresh = { paths: paths.join("\0"), ends, pairs: new Uint32Array(end) };
  for (const [row, pairs] of terms.entries()) fresh.pairs.set(pairs, ends[row - 1]);
  return fresh;
}

export function termsAt({ ends, pairs }: PathTerms, row: number): Uint32Array {
  return pairs.subarray(ends[row - 1] ?? 0, ends[row]);
}
