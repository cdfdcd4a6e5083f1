// A run's events, gathered by the evaluation that they belong to.
import type { LineageEvent } from "@bundlebox/lib-bound";
import type { CheckEvidence, NextAction, Step } from "@bundlebox/lib-verdict";
import { eventsOf, type Run, type StoredEvent } from "./find.ts";

export interface Attempted {
  /** The contract's id without its `-R1`. */
  phase: string;
  started: StoredEvent<"step_started">;
  completed: StoredEvent<"evaluation.completed">;
  gate: StoredEvent<"decision.gated">;
  /** Absent for scores that were supplied, and for inputs too large to keep. */
  step: Step | undefined;
  /** A record for each check, and a `missing` one for a check that has none. */
  checks: CheckEvidence[];
  reported: StoredEvent<"action.reported">[];
  observed: StoredEvent<"action.observed">[];
  revalidated: StoredEvent<"evaluation.revalidated">[];
}

export function phaseOf(contractId: string): string {
  return contractId.replace(/-R\d+$/, "");
}

export function attemptsOf(run: Run): Attempted[] {
  const starts = eventsOf(run, "step_started");
  return eventsOf(run, "evaluation.completed").flatMap((completed) => {
    const own: Run = {
      ...run,
      events: run.events.filter(
        (event) => "evaluation_id" in event && event.evaluation_id === completed.evaluation_id,
      ),
    };
    const started = starts.find(({ step_id }) => step_id === completed.step_id);
    const [gate] = eventsOf(own, "decision.gated");
    if (!started || !gate) return [];
    const step = completed.inputs && "contract" in completed.inputs ? completed.inputs : undefined;
    const records = [...eventsOf(own, "evidence.collected"), ...eventsOf(own, "evidence.collection_failed")];
    const unanswered = declaredBy(step).filter((id) => !records.some(({ check_id }) => check_id === id));
    return {
      phase: phaseOf(started.contract_id),
      started,
      completed,
      gate,
      step,
      checks: [
        ...records,
        ...unanswered.map((check_id) => ({ check_id, passed: null, provenance: "missing" as const })),
      ],
      reported: eventsOf(own, "action.reported"),
      observed: eventsOf(own, "action.observed"),
      revalidated: eventsOf(own, "evaluation.revalidated"),
    };
  });
}

function declaredBy(step: Step | undefined): string[] {
  const { contract, policy } = step ?? {};
  const lists = [
    contract?.acceptance_checks,
    contract?.risk_checks,
    policy?.acceptance_checks,
    policy?.risk_checks,
    policy?.quality_checks,
  ];
  return [...new Set(lists.flatMap((checks) => checks?.map(({ id }) => id) ?? []))];
}

export function groupBy(
  attempts: Attempted[],
  keyOf: (attempt: Attempted) => string,
): [string, Attempted[]][] {
  return [...new Set(attempts.map(keyOf))].map((key) => [
    key,
    attempts.filter((attempt) => keyOf(attempt) === key),
  ]);
}

/** Each phase's last evaluation, which is the one that stands. */
export function standing(attempts: Attempted[]): Attempted[] {
  return groupBy(attempts, ({ phase }) => phase).flatMap(([, all]) => all.slice(-1));
}

export function isVerified({ provenance, passed }: CheckEvidence): boolean {
  return passed !== null && ["observed", "verified", "attested"].includes(provenance);
}

export function stateOf({ passed, status }: CheckEvidence): string {
  return status ?? (passed === null ? "missing" : passed ? "passed" : "failed");
}

/** Something that bundlebox did or saw after an evaluation, set beside what was decided and what was said. */
export function observedEvent(
  after: Attempted | undefined,
  action: NextAction,
  more: { note?: string; new_contract_id?: string } = {},
): LineageEvent {
  const said = after?.reported.at(-1)?.reported_action;
  return {
    event: "action.observed",
    step_id: after?.completed.step_id,
    evaluation_id: after?.completed.evaluation_id,
    intended_action: after?.completed.result.next_action ?? null,
    observed_action: action,
    observed_provenance: "observed",
    matches_reported: said ? said === action : null,
    ...more,
  };
}
