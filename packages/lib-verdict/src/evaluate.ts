import { gradeChecks } from "./assurance.ts";
import { breachesOf } from "./breaches.ts";
import { dimensionsOf } from "./dimensions.ts";
import { readStep } from "./read.ts";
import { gradeOf, meets, worstOf } from "./records.ts";
import { actionOf, harshest, weigh } from "./score.ts";
import type { Check, CheckEvidence, Draft, Evaluation, Step } from "./types.ts";

/** Scores a step, downgrades an ACCEPT that its evidence cannot bear, and applies the rules that no score buys off. */
export function evaluate(input: Draft<Step>): Evaluation {
  const step = withAdmissibleEvidence(readStep(input));
  const { scores, ...terms } = dimensionsOf(step);
  const scoring = weigh(scores, step.criteria);
  const candidate = scoring.decision;
  const grades = gradeChecks(step);
  const breaches = breachesOf(step);
  const decision = harshest([
    candidate,
    ...(candidate === "ACCEPT" ? grades.map(({ downgrade }) => downgrade) : []),
    ...breaches.map(({ forces }) => forces),
  ]);
  return {
    ...scoring,
    decision,
    next_action: actionOf(decision),
    candidate_decision: candidate,
    final_decision: decision,
    assurance: worstOf(grades.map(({ grade }) => grade)),
    assurance_reasons: grades.flatMap(({ grade, reason }) => (grade === "verified" ? [] : reason)),
    ...terms,
    breaches,
  };
}

/** A record below its check's `minimum_assurance` is left out altogether, so that it cannot sway anything. */
function withAdmissibleEvidence(step: Step): Step {
  const { contract, evidence } = step;
  const admissible = (records: CheckEvidence[], checks: Check[]): CheckEvidence[] =>
    records.filter(({ check_id, provenance }) =>
      checks.every(
        ({ id, minimum_assurance }) => id !== check_id || meets(gradeOf(provenance), minimum_assurance),
      ),
    );
  return {
    ...step,
    evidence: {
      ...evidence,
      acceptance: admissible(evidence.acceptance, contract.acceptance_checks),
      risks: admissible(evidence.risks, contract.risk_checks),
    },
  };
}
