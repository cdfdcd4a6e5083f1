import type { Region } from "@bundlebox/core";
import { estimateTokens } from "@bundlebox/kernel";
import type { Index } from "@bundlebox/lib-index";
import type { Located, RankedRegion } from "@bundlebox/lib-locate";
import { mergeRegions, numbered, type Quotable, quote } from "./quote.ts";

/** A span less likely than this, beside the best, is not worth reading even when there is room. */
const LEAST_SHARE = 0.002;
/** Spans are seldom smaller, so no more than the budget divided by this can be wanted. */
const SMALL_SPAN_TOKENS = 60;

/** The spans that could earn a place: each pinned file's best, then the likeliest. */
export function contenders(
  { files, spans }: Located,
  budget: number,
): { first: RankedRegion[]; rest: RankedRegion[] } {
  const first = files
    .filter(({ pinned }, rank) => pinned || rank === 0)
    .flatMap(({ path }) => spans.find((span) => span.path === path) ?? []);
  const least = (spans[0]?.score ?? 0) * LEAST_SHARE;
  const rest = spans.filter((span) => span.score >= least && !first.includes(span));
  return { first, rest: rest.slice(0, Math.ceil(budget / SMALL_SPAN_TOKENS)) };
}

export interface Offer {
  span: RankedRegion;
  tokens: number;
  /** What its heading and fence add. */
  frameTokens: number;
}

/** Puts the contenders in the order to take them: after the first ones, by expected value per token. */
export function offersOf(
  { first, rest }: ReturnType<typeof contenders>,
  quotable: Quotable,
  index: Index,
): Offer[] {
  const priced = (spans: RankedRegion[]): Offer[] =>
    spans
      .filter(({ path }) => quotable.has(path))
      .map((span) => ({
        span,
        tokens: index.estimateTokens(numbered(span, quotable)) + 1,
        frameTokens: index.estimateTokens(quote(span, new Map())),
      }));
  const densityOf = ({ span, tokens, frameTokens }: Offer): number => span.score / (tokens + frameTokens);
  return [...priced(first), ...priced(rest).toSorted((a, b) => densityOf(b) - densityOf(a))];
}

/** Takes each offer that still fits. Files come in the order of `paths`. */
export function chooseRegions(offers: Offer[], quotable: Quotable, paths: string[], room: number): Region[] {
  const chosen: RankedRegion[] = [];
  let left = room;
  for (const { span, tokens, frameTokens } of offers) {
    // Spans that touch share one heading and fence.
    const touching = chosen.filter(
      ({ path, startLine, endLine }) =>
        path === span.path && (endLine + 1 === span.startLine || startLine - 1 === span.endLine),
    );
    const cost = tokens + (1 - touching.length) * frameTokens;
    const taken = cost <= left ? span : chosen.length === 0 ? shortened(span, quotable, left) : undefined;
    if (!taken) continue;
    chosen.push(taken);
    left -= taken === span ? cost : left;
  }

  const byScore = chosen.toSorted((a, b) => b.score - a.score);
  return mergeRegions(chosen)
    .map(({ path, startLine, endLine }) => {
      const best = byScore.find(
        (span) => span.path === path && span.startLine >= startLine && span.endLine <= endLine,
      );
      return { path, startLine, endLine, symbol: best?.symbol };
    })
    .toSorted((a, b) => paths.indexOf(a.path) - paths.indexOf(b.path));
}

/** As much of a span's start as fits. */
function shortened(span: RankedRegion, quotable: Quotable, room: number): RankedRegion | undefined {
  for (let endLine = span.endLine - 1; endLine >= span.startLine; endLine--)
    if (estimateTokens(quote({ ...span, endLine }, quotable)) <= room) return { ...span, endLine };
  return undefined;
}
