import { describe, expect, it } from "vitest";
import { evaluate, hashOf, readPolicy, score } from "../src/index.ts";

const NAMED = { policy: { id: "p", version: "1" } };
const step = ({ contract = {}, evidence = {}, ...rest } = {}) => ({
  contract: { id: "PHASE-001", acceptance_checks: [{ id: "tests" }], ...contract },
  evidence: { acceptance: [{ check_id: "tests", passed: true, provenance: "verified" }], ...evidence },
  criteria: { threshold: 0.7 },
  ...rest,
});
const scored = (acceptance, criteria) =>
  score({ scores: { acceptance, influence: 0, risk: 0, cost: 0 }, criteria });

it("decides a tie the same way whatever binary rounding makes of it", () => {
  const decisions = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8].map(
    (value) => scored(value, { threshold: Number((value + 0.1).toFixed(1)) }).decision,
  );
  expect(new Set(decisions)).toEqual(new Set(["RETRY"]));
  expect(scored(0.7 - 1e-8, { threshold: 0.8 }).decision).toBe("REPLAN");
});

it("takes the legacy weight, but not beside other weights", () => {
  expect(scored(0.5, { threshold: 1, weight: 2 })).toMatchObject({ score: 1, weight: 2 });
  expect(() => scored(0.5, { threshold: 1, weight: 2, weights: { risk: 3 } })).toThrow('both "weight" and');
});

it.for([
  ["unset", null, undefined, 0],
  ["unavailable", 10, undefined, 1],
  ["a measured zero", 10, 0, 0],
  ["zero, of a limit of zero", 0, 0, 0],
])("keeps a budget that is %s apart", ([, max_tokens, value, cost]) => {
  const evidence = { token_usage: { value, provenance: "observed" } };
  expect(evaluate(step({ contract: { budget: { max_tokens } }, evidence })).scores.cost).toBe(cost);
});

it.for([
  [{ forbidden_paths: ["vendor"] }, "vendor/a/.b.js", "ROLLBACK"],
  [{ forbidden_paths: ["./vendor/"] }, "vendor/new\nline.js", "ROLLBACK"],
  [{ forbidden_paths: ["**/*.pem"] }, "a\nb/key.pem", "ROLLBACK"],
  [{ forbidden_paths: ["vendor"] }, "vendored/a.js", "ACCEPT"],
  [{ forbidden_paths: ["app/(shop)/[id]"] }, "app/(shop)/[id]/page.js", "ROLLBACK"],
  [{ allowed_paths: ["src/**"], forbidden_paths: ["src/keys/*"] }, "src/keys/a", "ROLLBACK"],
  [{ allowed_paths: ["src/**"] }, "src/a.js", "ACCEPT"],
  [{ allowed_paths: ["src/**"] }, "docs/a.md", "ROLLBACK"],
  [{ allowed_paths: ["src/**"], unexpected_artifacts: "retry" }, "docs/a.md", "RETRY"],
  [{ dependency_file_patterns: ["package.json"] }, "web/package.json", "ROLLBACK"],
  [{ dependency_file_patterns: ["package.json"], allowed_paths: ["package.json"] }, "package.json", "ACCEPT"],
])("enforces the scope %j on %j", ([change_scope, path, decision]) => {
  const input = step({ evidence: { produced_artifacts: [path] }, policy: { ...NAMED, change_scope } });
  expect(evaluate(input).decision).toBe(decision);
});

describe("bad input", () => {
  it.for([
    [step({ criteria: {} }), "criteria.threshold is missing"],
    [step({ criteria: { threshold: 1, retry_margn: 1 } }), 'Did you mean "retry_margin"?'],
    [step({ contract: { acceptance_checks: [] } }), "contract.acceptance_checks is empty"],
    [step({ contract: { risk_checks: [{ id: "r", severity: 2 }] } }), "severity must be at most 1"],
    [step({ evidence: { risks: [{ check_id: "r", observed_at: "2026-01-01T00:00:00" }] } }), "with its zone"],
    [step({ policy: { ...NAMED, risk_checks: [{ id: "a" }], quality_checks: [{ id: "a" }] } }), "used twice"],
    [step({ policy: { ...NAMED, risk_checks: [{ id: "a", collector: "x" }] } }), 'not under "collectors"'],
    [step({ policy: { ...NAMED, collectors: { x: { command: "npm test" } } } }), "no shell runs it"],
  ])("is refused by name: %#", ([input, message]) => {
    expect(() => evaluate(input)).toThrow(message);
  });
});

it("hashes a policy by its meaning", () => {
  const hash = (more) => hashOf(readPolicy({ ...more, ...NAMED }));
  expect(hash({ risk_checks: [{ required: true, id: "a" }] })).toBe(hash({ risk_checks: [{ id: "a" }] }));
  expect(hash({ risk_checks: [{ required: false, id: "a" }] })).not.toBe(
    hash({ risk_checks: [{ id: "a" }] }),
  );
});
