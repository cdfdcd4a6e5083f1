// Joins the rules of proof to a lane's contract. The contract can hold a lane back, and can never prove one.
import type { Evidence, Host } from "@bundlebox/core";
import {
  collectEvidence,
  evaluateStrictly,
  FLAKY,
  gateRecords,
  metricsOf,
  ownRecord,
  sourceOf,
  type Spent,
  type StrictResult,
} from "@bundlebox/lib-bound";
import {
  type Breach,
  type CheckEvidence,
  decide,
  type Evaluation,
  type Policy,
  type Step,
} from "@bundlebox/lib-verdict";
import { type Case, gather, type Hearing, type Judgement } from "./judge.ts";
import { lastLines } from "./why-red.ts";

export interface Terms {
  contractId: string;
  policy: Policy | null;
  budget: NonNullable<Step["contract"]["budget"]>;
  spent: Spent;
  /** The failures of the attempts before. */
  seen: string[];
}

export interface Ruling extends Judgement, StrictResult {
  changes: Case["changes"];
}

const REQUIRED = {
  "work-present": "The branch differs from its base",
  "work-finished": "The agent ended by itself, or its work is proven",
  "nothing-broken": "Whatever passed on the base still passes",
  "targets-met": "The task's checks and new tests pass, and its findings are gone",
  "checks-steady": "No check flips when it is run again",
  "tests-kept": "Existing tests still hold, or their changes are approved",
  "change-covered": "A working check covers the change",
};
const OPTIONAL = { "red-to-green": "Something that fails on the base passes now" };
const TARGET_REASONS = ["check-failed", "finding-remains"];
const BREACH_REASONS: Partial<Record<Breach["rule"], string>> = {
  "forbidden-path": "forbidden-path",
  "out-of-scope": "out-of-scope",
  budget: "over-budget",
};

export async function rule(host: Host, hearing: Hearing, terms: Terms): Promise<Ruling> {
  const { lane, workshop, ended, testsApproved } = hearing;
  const { policy, spent } = terms;
  const found = await gather(host, hearing);
  const { changed, changes, onHead } = found;
  const place = { root: lane.worktree, env: workshop.env, goal: lane.title, changes, spent };
  const collected = policy
    ? await workshop.visit(() => collectEvidence(host, policy, place))
    : { acceptance: [], risks: [] };
  const proof = [...found.evidence, ...holdingGates(policy, collected.acceptance)];
  const acceptance = [
    ...proofRecords(host, { ...found, evidence: proof }, hearing),
    ...(policy ? gateRecords(host, workshop.asGates(onHead), policy) : []),
    ...collected.acceptance,
  ];

  const decided = evaluateStrictly(host, {
    id: terms.contractId,
    goal: lane.title,
    budget: terms.budget,
    required: REQUIRED,
    optional: OPTIONAL,
    policy,
    evidence: {
      acceptance,
      risks: collected.risks,
      produced_artifacts: changes.map(({ path }) => path),
      rollback_available: true,
      ...metricsOf(spent),
    },
    runs: onHead,
    failing: proof.flatMap(({ effect, subject }) => (effect === "blocks" ? subject : [])),
    seen: terms.seen,
  });

  const against = policyEvidence(decided.step, decided.onItsOwn, proof);
  const isGrave = decided.evaluation.decision === "ROLLBACK";
  const evidence = isGrave ? [...against, ...proof] : [...proof, ...against];
  const verdict = decide({ changed, evidence, ended, testsApproved });
  return { verdict, evidence, changes, ...decided };
}

function proofRecords(host: Host, { changed, evidence, onHead }: Case, hearing: Hearing): CheckEvidence[] {
  const { ended = "exited", testsApproved = false, head } = hearing;
  const having = (effect: Evidence["effect"]): Evidence[] =>
    evidence.filter((item) => item.effect === effect);
  const reasons = having("blocks").map(({ reason = "" }) => reason);
  const isProven = decide({ changed, evidence, testsApproved }).status === "proven";
  const isCovered = evidence.some(({ effect }) => effect !== "note");
  // With no change, nothing was run that could answer.
  const ifChanged = (answer: boolean): boolean | null => (changed ? answer : null);
  // After a fault, the crossed runs that would show these are not made.
  const ifWeighed = (isFound: boolean): boolean | null =>
    isFound || (reasons.length > 0 ? null : ifChanged(false));
  const areTestsChanged = ifWeighed(having("needs-approval").length > 0);
  const commandsOf = (areTargets: boolean): string | undefined =>
    onHead
      .filter(({ check }) => changed && (check.role === "check") === areTargets)
      .map(({ check, exitCode }) => sourceOf(check.command, exitCode))
      .join("; ") || undefined;
  const sources: Record<string, string | undefined> = {
    "nothing-broken": commandsOf(false),
    "targets-met": commandsOf(true),
  };
  const answers: Record<keyof typeof REQUIRED | keyof typeof OPTIONAL, boolean | null> = {
    "work-present": changed,
    "work-finished": ended === "exited" || isProven,
    "nothing-broken": ifChanged(reasons.every((reason) => [...TARGET_REASONS, "flaky"].includes(reason))),
    "targets-met": ifChanged(!reasons.some((reason) => TARGET_REASONS.includes(reason))),
    "checks-steady": ifChanged(!reasons.includes("flaky")),
    "tests-kept": testsApproved || (areTestsChanged === null ? null : !areTestsChanged),
    "change-covered": ifChanged(isCovered),
    "red-to-green": ifWeighed(having("proves").length > 0),
  };
  return Object.entries(answers).map(([id, passed]) => ({
    ...ownRecord(host, id, passed, { head, evidence }),
    source: sources[id],
    ...(passed === null && { status: "missing" as const }),
  }));
}

function holdingGates(policy: Policy | null, records: CheckEvidence[]): Evidence[] {
  return records.flatMap(({ check_id, passed, provenance, source }): Evidence[] => {
    const isGate = policy?.acceptance_checks.some(({ id }) => id === check_id);
    return isGate && passed && source && provenance === "verified"
      ? [{ effect: "holds", subject: check_id, summary: `passes: ${source}` }]
      : [];
  });
}

/** What the policy holds against the lane, or merely remarks on. */
function policyEvidence(
  step: Step,
  { breaches, unmet, candidate_decision }: Evaluation,
  proof: Evidence[],
): Evidence[] {
  const records = [...step.evidence.acceptance, ...step.evidence.risks];
  const reasons = proof.flatMap(({ effect, reason }) => (effect === "blocks" ? [reason] : []));
  const areGatesFlaky = reasons.length > 0 && reasons.every((reason) => reason === "flaky");
  const about = (subject: string, summary: string, reason: string | undefined): Evidence => {
    const { details, collector } = records.find(({ check_id }) => check_id === subject) ?? {};
    const isFlaky = collector === "bundlebox" ? areGatesFlaky : details?.startsWith(FLAKY);
    return {
      ...(reason ? { effect: "blocks", reason: isFlaky ? "flaky" : reason } : { effect: "note" }),
      subject,
      summary: isFlaky ? `is ${FLAKY}` : summary,
      ...(details && { detail: lastLines(details) }),
    };
  };

  const isOurs = (id: string): boolean => Object.hasOwn(REQUIRED, id);
  const broken = breaches.filter((breach) => breach.rule !== "check" || !isOurs(breach.subject));
  const lesser = unmet.filter((id) => !isOurs(id) && !broken.some(({ subject }) => subject === id));
  const isShort = candidate_decision !== "ACCEPT" && !unmet.some(isOurs);
  return [
    ...broken
      .toSorted((a, b) => Number(b.forces === "ROLLBACK") - Number(a.forces === "ROLLBACK"))
      .map(({ rule: kind, subject, why, forces }) =>
        about(
          kind === "budget" ? `the ${subject} budget` : subject,
          why,
          forces === "ACCEPT" ? undefined : (BREACH_REASONS[kind] ?? "policy"),
        ),
      ),
    ...lesser.map((id) => about(id, "does not hold", isShort ? "policy" : undefined)),
  ];
}
