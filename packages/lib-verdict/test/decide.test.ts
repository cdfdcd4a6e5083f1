import * as fc from "fast-check";
import { expect, it } from "vitest";
import { decide } from "../src/index.ts";

const evidenceOf = (effects: readonly string[]) =>
  effects.map((effect) => ({ effect, subject: "s", summary: "", reason: "regression" }));

it.for([
  [{ changed: false }, ["proves"], "unproven", "no-change"],
  [{}, [], "unproven", "no-gate"],
  [{}, ["note"], "unproven", "no-gate"],
  [{}, ["holds"], "unproven", "no-regression"],
  [{}, ["holds", "proves"], "proven", null],
  [{}, ["proves", "needs-approval"], "unproven", "tests-changed"],
  [{ testsApproved: true }, ["proves", "needs-approval"], "proven", null],
  [{ testsApproved: true }, ["holds", "needs-approval"], "unproven", "no-regression"],
  [{}, ["proves", "needs-approval", "blocks"], "failed", "regression"],
  [{ ended: "timeout" }, ["proves"], "proven", null],
  [{ ended: "timeout" }, ["holds"], "failed", "timeout"],
  [{ ended: "agent-error", changed: false }, [], "failed", "agent-error"],
  [{ ended: "interrupted" }, ["proves"], "interrupted", "interrupted"],
] as const)("decides %j with %j as %s (%s)", ([facts, effects, status, reason]) => {
  expect(decide({ changed: true, ...facts, evidence: evidenceOf(effects) })).toEqual({ status, reason });
});

it("never proves without red to green, or past a blocker, whatever was approved", () => {
  const effects = fc.array(fc.constantFrom("proves", "holds", "blocks", "needs-approval", "note"), {
    maxLength: 5,
  });
  fc.assert(
    fc.property(effects, fc.boolean(), fc.boolean(), (list, changed, testsApproved) => {
      const isProven = decide({ changed, testsApproved, evidence: evidenceOf(list) }).status === "proven";
      return !isProven || (changed && list.includes("proves") && !list.includes("blocks"));
    }),
    { seed: 1, numRuns: 500 },
  );
});
