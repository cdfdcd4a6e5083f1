import type { TermMatches } from "@bundlebox/kernel";

/** Which of a task's terms each document holds, and how often. One pass over the documents serves many queries. */
export interface Matches extends TermMatches {
  lengths: number[];
  averageLength: number;
  /** Each term's inverse document frequency. */
  rarity: Float64Array;
}

const SATURATION = 1.2;

export function matchesOf({ pairs, ends }: TermMatches, lengths: number[], termCount: number): Matches {
  const holders = new Float64Array(termCount);
  for (let at = 0; at < pairs.length; at += 2) (holders[pairs[at] as number] as number)++;
  const rarity = holders.map((count) => Math.log(1 + (ends.length - count + 0.5) / (count + 0.5)));
  const averageLength = lengths.reduce((sum, length) => sum + length, 0) / ends.length || 1;
  return { pairs, ends, lengths, averageLength, rarity };
}

/** Okapi BM25 of each document. `query` weighs each term, and `lengthPenalty` is b. */
export function bm25(
  { pairs, ends, lengths, averageLength, rarity }: Matches,
  query: Float64Array,
  lengthPenalty: number,
  saturation = SATURATION,
): Float64Array {
  const scores = new Float64Array(ends.length);
  const weights = query.map((weight, term) => weight * (rarity[term] ?? 0) * (saturation + 1));
  for (let document = 0, at = 0; document < ends.length; document++) {
    if (at === ends[document]) continue;
    const norm =
      saturation * (1 - lengthPenalty + (lengthPenalty * (lengths[document] as number)) / averageLength);
    let score = 0;
    for (const end = ends[document] as number; at < end; at += 2) {
      const count = pairs[at + 1] as number;
      score += ((weights[pairs[at] as number] as number) * count) / (count + norm);
    }
    scores[document] = score;
  }
  return scores;
}
