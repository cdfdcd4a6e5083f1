import { countTerms, termId, termsOf } from "@bundlebox/kernel";

/** Pairs of term id and count, sorted by id. */
export type TermCounts = Uint32Array;

/** The weight of each term id. */
export type Query = Map<number, number>;

const SATURATION = 1.2;

const STOP_TERMS = new Set(
  termsOf(`a an and are as at be been but by can could do does for from has have how if in into is it its me my no not of
    on or our should so than that the their then there these they this to us was we were what when where which while
    who why will with would you your please`).map(termId),
);

/** The first line is a title, or the whole task, so its words count double. */
export function queryOf(text: string): Query {
  const query: Query = new Map();
  const title = text.trimStart().split("\n", 1)[0] ?? "";
  const counts = countTerms(`${title}\n${text}`);
  for (let at = 0; at < counts.length; at += 2) {
    const id = counts[at] ?? 0;
    if (!STOP_TERMS.has(id)) query.set(id, 1 + Math.log(counts[at + 1] ?? 1));
  }
  return query;
}

export function countIn(terms: TermCounts, id: number): number {
  let [low, high] = [0, terms.length / 2 - 1];
  while (low <= high) {
    const middle = (low + high) >> 1;
    const found = terms[middle * 2] ?? 0;
    if (found === id) return terms[middle * 2 + 1] ?? 0;
    if (found < id) low = middle + 1;
    else high = middle - 1;
  }
  return 0;
}

/** Okapi BM25 of each document. `lengthPenalty` is its b. */
export function bm25(
  query: Query,
  documents: TermCounts[],
  lengths: number[],
  lengthPenalty: number,
): Float64Array {
  const scores = new Float64Array(documents.length);
  const average = lengths.reduce((sum, length) => sum + length, 0) / documents.length || 1;
  const counts = new Uint32Array(documents.length);
  for (const [id, weight] of query) {
    let holders = 0;
    for (let at = 0; at < documents.length; at++) {
      counts[at] = countIn(documents[at] as TermCounts, id);
      if (counts[at]) holders++;
    }
    const rarity = Math.log(1 + (documents.length - holders + 0.5) / (holders + 0.5));
    for (let at = 0; at < documents.length; at++) {
      const count = counts[at] ?? 0;
      if (count === 0) continue;
      const norm = SATURATION * (1 - lengthPenalty + (lengthPenalty * (lengths[at] ?? 0)) / average);
      scores[at] = (scores[at] ?? 0) + (weight * rarity * count * (SATURATION + 1)) / (count + norm);
    }
  }
  return scores;
}
