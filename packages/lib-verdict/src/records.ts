// What the records of one check say, and how far they can be trusted.
import type { Assurance, Check, CheckEvidence, Metric, Provenance } from "./types.ts";

const BY_ASSURANCE: readonly Assurance[] = ["insufficient", "claimed", "mixed", "verified"];

const STRENGTH: Record<Provenance, number> = {
  observed: 4,
  verified: 4,
  attested: 4,
  evaluated: 3,
  claimed: 2,
  defaulted: 1,
  missing: 0,
};

export function gradeOf(provenance: Provenance): Assurance {
  return BY_ASSURANCE[Math.max(0, STRENGTH[provenance] - 1)] as Assurance;
}

export function meets(grade: Assurance, minimum: Assurance | null): boolean {
  return BY_ASSURANCE.indexOf(grade) >= BY_ASSURANCE.indexOf(minimum ?? "insufficient");
}

export function worstOf(grades: Assurance[]): Assurance {
  return BY_ASSURANCE.find((grade) => grades.includes(grade)) ?? "verified";
}

/** Someone other than the agent vouches for it. */
export function isIndependent(provenance: Provenance): boolean {
  return meets(gradeOf(provenance), "mixed");
}

export function recordsOf({ id }: { id: string }, records: CheckEvidence[]): CheckEvidence[] {
  return records.filter(({ check_id }) => check_id === id);
}

export function isUnusable({ status }: CheckEvidence): boolean {
  return status === "invalid" || status === "stale";
}

export function hasFailed({ passed, status }: CheckEvidence): boolean {
  return passed === false || status === "failed";
}

export function holds(records: CheckEvidence[]): boolean {
  return (
    records.length > 0 &&
    records.every(
      (record) => record.passed && !hasFailed(record) && !isUnusable(record) && record.status !== "missing",
    )
  );
}

/** The strongest record's provenance. Of equals, one that the check accepts, so that their order cannot matter. */
export function provenanceOf(
  { accepted_provenance: accepted }: Pick<Check, "accepted_provenance">,
  records: CheckEvidence[],
): { provenance: Provenance; isAccepted: boolean } {
  const rankOf = (provenance: Provenance): number =>
    2 * STRENGTH[provenance] + Number(accepted?.includes(provenance) ?? true);
  const [provenance = "missing"] = records
    .map((record) => record.provenance)
    .toSorted((a, b) => rankOf(b) - rankOf(a));
  return { provenance, isAccepted: accepted?.includes(provenance) ?? true };
}

/** A figure that only the agent vouches for is unavailable. */
export function measured(metric: Metric | null): number | null {
  return metric && isIndependent(metric.provenance) ? metric.value : null;
}
