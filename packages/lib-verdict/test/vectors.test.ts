import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { evaluate, score } from "../src/index.ts";

const folder = process.env.BOUND_VECTORS ?? path.join(import.meta.dirname, "vectors");
const vectors = ["scores", "contracts", "policies"].flatMap((file) =>
  fs
    .readFileSync(path.join(folder, `${file}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map((line) => ({ file, ...JSON.parse(line) })),
);
const quirks = vectors.filter(({ id }) => id.startsWith("quirk-"));

const closeTo = (expected) =>
  typeof expected === "number"
    ? expect.closeTo(expected, 9)
    : typeof expected === "object"
      ? Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, closeTo(value)]))
      : expected;

it.for(vectors.filter((vector) => !quirks.includes(vector)))(
  "matches BOUND: $file $id",
  ({ input, expected }) => {
    const result = input.scores ? score(input) : evaluate(input);
    expect(Object.fromEntries(Object.keys(expected).map((key) => [key, result[key]]))).toEqual(
      closeTo(expected),
    );
  },
);

describe("where BOUND has a quirk", () => {
  const RIGHT = {
    "unrestricted-claim-is-verified": { assurance: "claimed", decision: "RETRY" },
    "passed-true-status-stale": { scores: { acceptance: 0 }, assurance: "insufficient", decision: "REPLAN" },
    "passed-true-status-failed": { scores: { acceptance: 0 }, decision: "REPLAN" },
    "passed-true-status-invalid": { scores: { acceptance: 0 }, decision: "REPLAN" },
    "tie-observed-first": { assurance: "verified", decision: "ACCEPT" },
    "tie-verified-first": { assurance: "verified", decision: "ACCEPT" },
    "repeated-claims-buy-accept": { scores: { influence: 0 }, decision: "REPLAN" },
    "failed-critical-risk-accepted": {
      candidate_decision: "ACCEPT",
      decision: "RETRY",
      next_action: "retry",
    },
    "blocker-and-weight-ignored": { scores: { acceptance: 3 / 13 }, breaches: [{ subject: "tests" }] },
    "minimum-assurance-ignored": { assurance: "insufficient", decision: "REPLAN" },
    "expected-artifact-ignored": { decision: "RETRY", breaches: [{ subject: "dist/app.js" }] },
    "claimed-telemetry": { scores: { cost: 1 }, decision: "REPLAN" },
    "bare-number-telemetry": { scores: { cost: 1 }, decision: "REPLAN" },
    "severity-sum-below-boundary": { decision: "ROLLBACK" },
    "compensated-sum": { decision: "ACCEPT" },
    "financial-cost-always-breached": { decision: "REPLAN", breaches: [{ subject: "financial_cost" }] },
    "gate-holds-on-passed-null": { decision: "REPLAN" },
    "signal-provenance-ignored": { scores: { acceptance: 2 / 3 }, decision: "RETRY" },
    "change-scope-ignored": { decision: "ROLLBACK", next_action: "rollback" },
  };
  it.for(quirks)("does the right thing: $id", ({ id, input }) => {
    expect(evaluate(input)).toMatchObject(RIGHT[id.slice("quirk-".length)]);
  });

  it("reads a measured cost against the budget for money", () => {
    const { input } = quirks.find(({ id }) => id === "quirk-financial-cost-always-breached");
    const costing = (value) =>
      evaluate({
        ...input,
        evidence: { ...input.evidence, financial_cost: { value, provenance: "observed" } },
      });
    expect([0, 4.99, 5].map((value) => costing(value).decision)).toEqual(["ACCEPT", "ACCEPT", "REPLAN"]);
  });
});
