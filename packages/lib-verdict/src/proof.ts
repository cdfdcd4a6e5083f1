import type { Attempt, Evidence, Verdict } from "@bundlebox/core";

export interface Case {
  /** Whether the lane's tree differs from its base. */
  changed: boolean;
  evidence: readonly Evidence[];
  /** How the last attempt ended. It can explain a missing proof, and never gives or takes one. */
  ended?: Attempt["ended"];
  /** The user has accepted the lane's changes to existing tests. */
  testsApproved?: boolean;
}

/** `proven` needs something red on the base that is now green, and nothing standing against it. */
export function decide({ changed, evidence, ended = "exited", testsApproved = false }: Case): Verdict {
  const first = (effect: Evidence["effect"]): Evidence | undefined =>
    evidence.find((item) => item.effect === effect);
  const unproven = (reason: string): Verdict =>
    ended === "exited" ? { status: "unproven", reason } : { status: "failed", reason: ended };

  if (ended === "interrupted") return { status: "interrupted", reason: "interrupted" };
  if (!changed) return unproven("no-change");
  const blocker = evidence.find(({ effect, reason }) => effect === "blocks" && reason !== "flaky");
  if (blocker) return { status: "failed", reason: blocker.reason ?? "blocked" };
  // A check that gives two answers shows neither a fault nor a proof.
  if (first("blocks")) return unproven("flaky");
  if (first("needs-approval") && !testsApproved) return { status: "unproven", reason: "tests-changed" };
  if (first("proves")) return { status: "proven", reason: null };
  return unproven(first("holds") ? "no-regression" : "no-gate");
}
