import { readPolicy } from "@bundlebox/lib-verdict";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { evaluateStrictly } from "../src/index.ts";

const BY_HARSHNESS = ["ACCEPT", "RETRY", "REPLAN", "ROLLBACK"];
const IDS = [
  "ours",
  "tests-pass",
  "gate",
  "lint-clean",
  "coverage",
  "secrets",
  "taste",
  "no-repeat",
  "undeclared",
];

const consequence = fc.constantFrom("accept", "retry", "replan", "rollback");
const gate = (id: string) =>
  fc.record({
    id: fc.constant(id),
    required: fc.boolean(),
    on_failure: consequence,
    on_missing: consequence,
    on_claimed: consequence,
    accepted_provenance: fc.constantFrom(null, ["claimed"], ["verified"], ["claimed", "verified"]),
  });
const policy = fc.tuple(gate("tests-pass"), gate("gate"), gate("secrets")).map(([tests, other, secrets]) =>
  readPolicy({
    policy: { id: "p", version: "1" },
    collectors: { judge: { type: "evaluator" } },
    acceptance_checks: [tests, other],
    risk_checks: [secrets],
    quality_checks: [
      { id: "lint-clean" },
      { id: "coverage", weight: 5 },
      { id: "taste", collector: "judge" },
    ],
    budgets: { tokens: { hard_limit: 10, on_hard: other.on_failure } },
  }),
);
const records = (...provenances: string[]) =>
  fc.array(
    fc.record({
      check_id: fc.constantFrom(...IDS),
      passed: fc.constantFrom(true, true, true, false, null),
      provenance: fc.constantFrom(...provenances),
    }),
    { maxLength: 12, size: "max" },
  );

it("lets no claimed evidence improve a verdict on a contract of ours", () => {
  const decided = new Set();
  fc.assert(
    fc.property(
      fc.option(policy),
      records("verified", "verified", "evaluated"),
      records("claimed"),
      fc.boolean(),
      (rules, real, claims, isDone) => {
        const judge = (more: object[], token_usage: object | null) => {
          const ours = isDone
            ? ["ours", "tests-pass"].map((check_id) => ({ check_id, passed: true, provenance: "verified" }))
            : [];
          const all = [...ours, ...real, ...more];
          const terms = {
            id: "PHASE-001",
            required: { ours: "", "tests-pass": "" },
            policy: rules,
            runs: [],
            seen: [],
          };
          return evaluateStrictly(
            { plugins: [] },
            { ...terms, evidence: { acceptance: all, risks: all, token_usage } },
          ).evaluation;
        };
        const [without, claimed] = [judge([], null), judge(claims, { value: 0, provenance: "claimed" })];
        decided.add(without.decision);
        expect(BY_HARSHNESS.indexOf(claimed.decision)).toBeGreaterThanOrEqual(
          BY_HARSHNESS.indexOf(without.decision),
        );
        expect(claimed.score).toBeLessThanOrEqual(without.score);
      },
    ),
    { seed: 7, numRuns: 300 },
  );
  expect(decided).toEqual(new Set(BY_HARSHNESS));
});
