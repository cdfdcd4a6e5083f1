// The two loops that a search runs over megabytes. A short-lived process ends before the engine has optimised
// them, so they are mirrored by kernel-native/rust/search.rs.
import { scanParts } from "./parts.ts";
import { ABSENT, type HashTable, lookUp } from "./table.ts";

export interface TermMatches {
  /** Pairs of a term's value in the table and its count, document after document. */
  pairs: Int32Array;
  /** Where each document's pairs end. */
  ends: Int32Array;
}

/** Documents of term id and count, as stretches of a few arrays. A view of each would cost more than the search. */
export class Documents {
  readonly arrays: Uint32Array[] = [];
  /** For each document: its array's place in `arrays`, its start and its end. */
  readonly bounds: Uint32Array;
  #filled = 0;

  constructor(count: number) {
    this.bounds = new Uint32Array(count * 3);
  }

  add(array: Uint32Array, start = 0, end = array.length): void {
    const { arrays, bounds } = this;
    if (arrays[arrays.length - 1] !== array) arrays.push(array);
    bounds[this.#filled] = arrays.length - 1;
    bounds[this.#filled + 1] = start;
    bounds[this.#filled + 2] = end;
    this.#filled += 3;
  }

  lengths(): number[] {
    const { bounds } = this;
    const lengths: number[] = [];
    for (let at = 1; at < bounds.length; at += 3)
      lengths.push((bounds[at + 1] as number) - (bounds[at] as number));
    return lengths;
  }
}

export interface TermSearch {
  /** Finds the ids that `wanted` holds. */
  matchTerms(documents: Documents, wanted: HashTable): TermMatches;
  /**
   * Finds the parts of words, such as "content" in `contentLength`, whose `termId` is in `wanted`. Each hit is
   * three numbers: its value in the table, its line, and how many hits in a row end with it.
   */
  scanParts(text: string, wanted: HashTable): Int32Array;
}

export const portableSearch: TermSearch = {
  matchTerms({ arrays, bounds }, wanted) {
    const pairs: number[] = [];
    const ends = new Int32Array(bounds.length / 3).map((_, row) => {
      const array = arrays[bounds[row * 3] as number] as Uint32Array;
      return matchOne(array.subarray(bounds[row * 3 + 1], bounds[row * 3 + 2]), wanted, pairs);
    });
    return { pairs: new Int32Array(pairs), ends };
  },
  scanParts,
};

function matchOne(document: Uint32Array, wanted: HashTable, pairs: number[]): number {
  for (let at = 0; at < document.length; at += 2) {
    const value = lookUp(wanted, (document[at] as number) | 0);
    if (value !== ABSENT) pairs.push(value, (document[at + 1] as number) | 0);
  }
  return pairs.length;
}
