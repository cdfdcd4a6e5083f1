import { randomLcg, randomLogNormal } from "d3-random";
import { expect, it } from "vitest";
import { compare } from "../src/ab/compare.ts";

const outcome = (costUsd: number) => ({
  lane: "",
  reason: null,
  status: costUsd < 0 ? "failed" : "proven",
  costUsd: Math.abs(costUsd),
});
/** A negative cost stands for a lane that failed. */
const pairs = (...costs: number[][]) =>
  costs.map(([bare, ours], at) => ({ task: String(at), bare: outcome(bare), bundlebox: outcome(ours) }));

it("charges failed tasks to the proven ones", () => {
  expect(compare(pairs([4, 1], [4, -5]))).toMatchObject({
    bare: { costPerProvenUsd: 4 },
    bundlebox: { proven: 1, costPerProvenUsd: 6 },
    ratio: 1.5,
    interval: null,
  });
});

it("keeps the arms paired, so that tasks' sizes do not widen the interval", () => {
  expect(compare(pairs(...[1, 4, 16, 64, 256].map((size) => [size, size / 2]))).interval).toEqual([0.5, 0.5]);
});

it("does not take repeats of one task for more tasks", () => {
  const repeats = pairs(...Array.from({ length: 9 }, () => [2, 1])).map((pair) => ({ ...pair, task: "one" }));
  expect(compare(repeats)).toMatchObject({ ratio: 0.5, interval: null });
});

it("gives no bounds where an arm proves next to nothing", () => {
  expect(compare(pairs([1, 1], [1, -1], [1, -1], [1, -1], [1, -1]))).toMatchObject({
    ratio: 5,
    interval: null,
  });
  expect(compare(pairs([-1, 1])).ratio).toBeNull();
});

it("seldom finds a difference between equal arms", () => {
  const noise = randomLogNormal.source(randomLcg(1))(0, 0.4);
  const intervals = Array.from(
    { length: 20 },
    () => compare(pairs(...Array.from({ length: 12 }, () => [noise(), noise()]))).interval,
  );
  expect(
    intervals.filter(([low, high]) => low < 1 && high > 1 && high / low < 2.5).length,
  ).toBeGreaterThanOrEqual(16);
});
