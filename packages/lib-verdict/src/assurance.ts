import { gradeOf, isIndependent, isUnusable, provenanceOf, recordsOf } from "./records.ts";
import { decisionOf } from "./score.ts";
import type { Assurance, Check, CheckEvidence, Decision, Step } from "./types.ts";

export interface Graded {
  grade: Assurance;
  reason: string;
  /** What an ACCEPT becomes. */
  downgrade: Decision;
}

/** Grades the checks that say which evidence they take. With none, a pass on the agent's word is graded instead. */
export function gradeChecks({ contract, evidence, policy }: Step): Graded[] {
  const all = [
    ...contract.acceptance_checks.map((check) => ({
      check,
      records: recordsOf(check, evidence.acceptance),
      isCritical: false,
      isCounted: check.required,
    })),
    ...contract.risk_checks.map((check) => ({
      check,
      records: recordsOf(check, evidence.risks),
      isCritical: check.decision_critical,
      isCounted: true,
    })),
  ];
  const restricted = all.filter(
    ({ check, isCritical }) => isCritical || check.accepted_provenance || check.minimum_assurance,
  );
  // A policy's gate has its own rule for claims.
  const gated = [policy?.acceptance_checks ?? [], policy?.risk_checks ?? []].flat().map(({ id }) => id);
  const bare = all.filter(
    ({ check, records, isCounted }) =>
      isCounted &&
      !gated.includes(check.id) &&
      records.some(({ passed }) => passed) &&
      !records.some(({ provenance }) => isIndependent(provenance)),
  );
  return (restricted.length > 0 ? restricted : bare).map(({ check, records }) => grade(check, records));
}

function grade(check: Check, records: CheckEvidence[]): Graded {
  const lacking = (why: string): Graded => ({
    grade: "insufficient",
    reason: `${check.id}: ${why}`,
    downgrade: decisionOf(check.on_missing),
  });
  if (records.length === 0) return lacking("there is no evidence that it can take");
  const unusable = records.find(isUnusable);
  if (unusable) return lacking(`its evidence is ${unusable.status}`);

  const { provenance, isAccepted } = provenanceOf(check, records);
  const reason = `${check.id}: its evidence is ${provenance}`;
  if (provenance === "claimed") return { grade: "claimed", reason, downgrade: decisionOf(check.on_claimed) };
  if (!isAccepted || !isIndependent(provenance))
    return lacking(`its evidence is ${provenance}, which it does not take`);
  return { grade: gradeOf(provenance), reason, downgrade: "ACCEPT" };
}
