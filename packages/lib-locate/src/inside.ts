import type { Region } from "@bundlebox/core";
import { measure, softmax, weigh, type Weights } from "./model.ts";
import type { Candidate, Reading } from "./reading.ts";
import { insidesOf, SPAN_SIGNALS } from "./signals/spans.ts";
import type { Block } from "./spans.ts";

export interface RankedRegion extends Region {
  /** Its file's score, times its own share within the file. */
  score: number;
}

/** The third pass shares each file's score among its spans. A function's score is the sum of its own. */
export function rankInside(
  reading: Reading,
  files: { candidate: Candidate; score: number }[],
  weights: Weights,
): { spans: RankedRegion[]; functions: RankedRegion[] } {
  const spans: RankedRegion[] = [];
  const functions = new Map<Block, RankedRegion>();
  const insides = insidesOf(
    reading,
    files.map(({ candidate }) => candidate),
  );
  for (const [place, inside] of insides.entries()) {
    const { path } = inside.file;
    const chances = softmax(weigh(measure(SPAN_SIGNALS, inside), weights, inside.spans.length));
    for (const [at, { startLine, endLine, block }] of inside.spans.entries()) {
      const score = (files[place]?.score ?? 0) * (chances[at] as number);
      const symbol = [block.owner?.name, block.declaration?.name].filter(Boolean).join(".") || undefined;
      spans.push({ path, startLine, endLine, symbol, score });
      if (!block.declaration) continue;
      const whole = functions.get(block) ?? {
        path,
        startLine: block.declaration.startLine,
        endLine: block.declaration.endLine,
        symbol,
        score: 0,
      };
      whole.score += score;
      functions.set(block, whole);
    }
  }
  const byScore = (a: RankedRegion, b: RankedRegion): number => b.score - a.score;
  return { spans: spans.toSorted(byScore), functions: [...functions.values()].toSorted(byScore) };
}
