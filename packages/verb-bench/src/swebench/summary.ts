import { BUDGETS, type Outcome } from "./score.ts";

/** In percent, with its 95% Wilson interval. */
export interface Share {
  hits: number;
  of: number;
  percent: number;
  low: number;
  high: number;
}

export interface ArmSummary {
  /** Null where no issue has the gold data for it. */
  measures: Record<string, Share | null>;
  /** By budget. */
  medianTokens: Record<string, number>;
  /** Briefs whose real count passed their budget. Each is a miss. */
  overBudget: Record<string, number>;
  medianMilliseconds: number;
}

export interface CalibrationBand {
  from: number;
  to: number;
  /** The mean confidence, in percent. */
  claimed: number;
  firstIsGold: Share;
}

const within = (rank: number | null | undefined, most: number): boolean | undefined =>
  rank === undefined ? undefined : rank !== null && rank <= most;

type Measure = (outcome: Outcome) => boolean | undefined;

export const MEASURES: Record<string, Measure> = Object.fromEntries([
  ...[1, 3, 5, 10].map((most): [string, Measure] => [
    `Acc@${most}`,
    ({ fileRank }) => within(fileRank, most),
  ]),
  ...[1, 5, 10].map((most): [string, Measure] => [
    `Function@${most}`,
    ({ functionRank }) => within(functionRank, most),
  ]),
  ...BUDGETS.map((budget, at): [string, Measure] => [`Lines@${budget}`, ({ quoted }) => quoted?.[at]]),
]);

const Z_95 = 1.96;
const BAND_EDGES = [0, 0.5, 0.7, 0.9, 1];

export function shareOf(results: boolean[]): Share | null {
  const [hits, of] = [results.filter(Boolean).length, results.length];
  if (of === 0) return null;
  const centre = (hits + Z_95 ** 2 / 2) / (of + Z_95 ** 2);
  const reach = (Z_95 * Math.sqrt((hits * (of - hits)) / of + Z_95 ** 2 / 4)) / (of + Z_95 ** 2);
  return {
    hits,
    of,
    percent: percent(hits / of),
    low: percent(Math.max(0, centre - reach)),
    high: percent(centre + reach),
  };
}

export function summarise(outcomes: Outcome[]): ArmSummary {
  const byBudget = (figure: (tokens: number[], budget: number) => number): Record<string, number> =>
    Object.fromEntries(
      BUDGETS.map((budget, at) => [
        budget,
        figure(
          outcomes.map(({ tokens }) => tokens[at] ?? 0),
          budget,
        ),
      ]),
    );
  return {
    measures: Object.fromEntries(
      Object.entries(MEASURES).map(([name, measure]) => [
        name,
        shareOf(outcomes.flatMap((outcome) => measure(outcome) ?? [])),
      ]),
    ),
    medianTokens: byBudget(median),
    overBudget: byBudget((tokens, budget) => tokens.filter((count) => count > budget).length),
    medianMilliseconds: median(outcomes.map(({ milliseconds }) => milliseconds)),
  };
}

export function calibrationOf(outcomes: Outcome[]): CalibrationBand[] {
  return BAND_EDGES.slice(1).flatMap((to, at) => {
    const from = BAND_EDGES[at] ?? 0;
    const band = outcomes.filter(({ confidence = 0 }) => confidence >= from && (confidence < to || to === 1));
    const firstIsGold = shareOf(band.map(({ isFirstGold }) => isFirstGold));
    const claimed = percent(band.reduce((sum, { confidence = 0 }) => sum + confidence, 0) / band.length);
    return firstIsGold ? { from, to, claimed, firstIsGold } : [];
  });
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return Math.round(((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2);
}

function percent(share: number): number {
  return Number((share * 100).toFixed(1));
}
