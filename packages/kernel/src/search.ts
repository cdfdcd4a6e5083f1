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

export interface TermSearch {
  /** Finds the ids that `wanted` holds in documents of term id and count. */
  matchTerms(documents: Uint32Array[], wanted: HashTable): TermMatches;
  /**
   * Finds the parts of words, such as "content" in `contentLength`, whose `termId` is in `wanted`. Each hit is
   * three numbers: its value in the table, its line, and how many hits in a row end with it.
   */
  scanParts(text: string, wanted: HashTable): Int32Array;
}

export const portableSearch: TermSearch = {
  matchTerms(documents, wanted) {
    const pairs: number[] = [];
    const ends = documents.map((document) => matchOne(document, wanted, pairs));
    return { pairs: new Int32Array(pairs), ends: new Int32Array(ends) };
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
