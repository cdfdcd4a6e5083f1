// Cost per proven task, and how far chance could move it. Tasks are resampled whole, so the arms stay paired.
import { randomInt, randomLcg } from "d3-random";

const RESAMPLES = 10_000;
const SEED = 0.5;
export const FEWEST_TASKS = 5;

export const ARMS = ["bare", "bundlebox"] as const;
export type Arm = (typeof ARMS)[number];

export interface Outcome {
  lane: string;
  status: string;
  reason: string | null;
  costUsd: number;
}

export type Pair = { task: string } & Record<Arm, Outcome>;

export interface Totals {
  proven: number;
  costUsd: number;
  /** Failed tasks are paid for too. Null when none was proven. */
  costPerProvenUsd: number | null;
}

export interface Comparison extends Record<Arm, Totals> {
  /** bundlebox's cost per proven task over the bare agent's; under 1 is a saving. */
  ratio: number | null;
  /** At 95%. Null with too few tasks, or where an arm proves so few that an end is unbounded. */
  interval: [low: number, high: number] | null;
}

export function compare(pairs: readonly Pair[]): Comparison {
  const ratio = ratioOf(pairs);
  return {
    bare: totalsOf(pairs, "bare"),
    bundlebox: totalsOf(pairs, "bundlebox"),
    ratio: isBounded(ratio) ? ratio : null,
    interval: intervalOf(pairs),
  };
}

function totalsOf(pairs: readonly Pair[], arm: Arm): Totals {
  const proven = pairs.filter((pair) => pair[arm].status === "proven").length;
  const costUsd = pairs.reduce((sum, pair) => sum + pair[arm].costUsd, 0);
  return { proven, costUsd, costPerProvenUsd: proven > 0 ? costUsd / proven : null };
}

function ratioOf(pairs: readonly Pair[]): number {
  const perProven = (arm: Arm): number => totalsOf(pairs, arm).costPerProvenUsd ?? Infinity;
  return perProven("bundlebox") / perProven("bare");
}

function isBounded(ratio: number): boolean {
  return ratio > 0 && ratio < Infinity;
}

function intervalOf(pairs: readonly Pair[]): Comparison["interval"] {
  // Repeats of one task are not independent, so they are drawn together.
  const tasks = [...new Set(pairs.map(({ task }) => task))].map((id) =>
    pairs.filter(({ task }) => task === id),
  );
  if (tasks.length < FEWEST_TASKS) return null;
  const draw = randomInt.source(randomLcg(SEED))(tasks.length);
  const ratios = Array.from({ length: RESAMPLES }, () => ratioOf(tasks.flatMap(() => tasks[draw()] ?? [])));
  // A draw in which neither arm proves anything could lie at either end.
  const quantile = (share: number, unknown: number): number => {
    const sorted = Float64Array.from(ratios, (ratio) => (Number.isNaN(ratio) ? unknown : ratio)).toSorted();
    return sorted[share * RESAMPLES] ?? unknown;
  };
  const ends: [number, number] = [quantile(0.025, 0), quantile(0.975, Infinity)];
  return ends.every(isBounded) ? ends : null;
}
