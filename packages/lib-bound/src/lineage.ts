// BOUND's lineage events, kept in the ledger. Their ids and order come from the log itself, when it is read.
import { randomUUID } from "node:crypto";
import type { Check, Environment, Ledger } from "@bundlebox/core";
import { maskData } from "@bundlebox/lib-secrets";
import {
  type Assurance,
  type Breach,
  type CheckEvidence,
  type Decision,
  type Evaluation,
  hashOf,
  type NextAction,
  type Policy,
  type Scoring,
  type Step,
} from "@bundlebox/lib-verdict";

/** What was judged, so that a later change can be seen: a lane's commit, or a checkout's files. */
export type Basis =
  | { branch: string; head: string }
  /** `left` is what the checks themselves wrote there. */
  | { root: string; files: string; left: string[] };

export interface Phase {
  id: string;
  title: string;
  goal: string;
  checks: string[];
}

interface Evaluated {
  step_id: string;
  evaluation_id: string;
}

interface Acted extends Partial<Evaluated> {
  intended_action: NextAction | null;
}

export interface EventFields {
  run_started: {
    task: string;
    metadata: Record<string, string>;
    /** Set when bundlebox drives the run. */
    lane?: string;
    /** Otherwise: the checkout, the listing of its files, and the checks, all as they were before the work. */
    start?: { root: string; files: string; checks: Check[] };
  };
  "policy.activated": { policy_id: string; policy_version: string; policy_hash: string; policy: Policy };
  "plan.recorded": { file: string; phases: Phase[] };
  step_started: { step_id: string; contract_id: string; attempt: number; description: string };
  "evidence.collected": Evaluated & CheckEvidence;
  "evidence.collection_failed": Evaluated & CheckEvidence & { error: string };
  evaluation_recorded: Evaluated &
    Pick<Scoring, "scores" | "score" | "threshold" | "decision"> & { attempt: number; reason_code: string };
  "evaluation.completed": Evaluated & {
    contract_hash: string | null;
    policy_hash: string | null;
    /** Null when they were too large to keep. */
    inputs: Inputs | null;
    result: Scoring | Evaluation;
    basis?: Basis;
  };
  "evaluation.revalidated": Partial<Evaluated> & {
    verdict: string;
    reasons: string[];
    result: Scoring | null;
  };
  "decision.gated": Evaluated & {
    candidate_decision: Decision;
    final_decision: Decision;
    assurance: Assurance;
    assurance_reasons: string[];
    breaches: Breach[];
  };
  outcome_recorded: Evaluated & {
    decision: Decision;
    next_action: NextAction;
    reason_code: string;
    note: string | null;
  };
  "action.reported": Acted & { reported_action: NextAction; reported_provenance: "claimed" };
  "action.observed": Acted & {
    /** Null when the decision was not carried out, which the note explains. */
    observed_action: NextAction | null;
    observed_provenance: "observed";
    matches_reported: boolean | null;
    new_contract_id?: string;
    note?: string;
  };
  "checkpoint.created": {
    checkpoint_id: string;
    step: string;
    head: string;
    /** The id of a checkout's listing. A lane's checkpoint is just its commit. */
    files: string | null;
    message: string;
    /** Set on one that only holds what a rollback removed. */
    is_undo?: true;
  };
  run_finished: { status: "completed" | "interrupted" | "failed"; reason_code: string; note: string | null };
}

export type Inputs = Step | (Pick<Step, "criteria"> & Pick<Scoring, "scores">);

export type LineageEvent<Name extends keyof EventFields = keyof EventFields> = {
  [N in Name]: { event: N } & EventFields[N];
}[Name];

declare module "@bundlebox/core" {
  interface EntryTypes {
    "bound.event": { run_id: string } & LineageEvent;
  }
}

const MAX_EVENT_BYTES = 256 * 1024;

export function idOf(kind: "run" | "step" | "eval" | "evt" | "cp", ...from: (string | number)[]): string {
  return `${kind}_${hashOf(from.length > 0 ? from : randomUUID()).slice(7, 27)}`;
}

export function isLineageOff(env: Environment): boolean {
  return /^(?:1|true|yes)$/i.test(env.BOUND_LINEAGE_DISABLED ?? "");
}

export function recordLineage(
  append: Ledger["append"],
  env: Environment,
  runId: string,
  events: LineageEvent[],
): void {
  if (isLineageOff(env)) return;
  append(`bound:${runId}`, "bound.event", maskData(events.map((event) => ({ run_id: runId, ...event }))));
}

export interface Judged {
  runId: string;
  contractId: string;
  attempt: number;
  description: string;
  inputs: Inputs;
  result: Scoring | Evaluation;
  basis?: Basis;
}

/** The events of one evaluation. They hold what a replay needs, and no output of a check, which could quote source. */
export function evaluationEvents(judged: Judged): { ids: Evaluated; events: LineageEvent[] } {
  const { runId, contractId, attempt, description, result, basis } = judged;
  const ids = { step_id: idOf("step", runId, contractId, attempt), evaluation_id: idOf("eval") };
  const step = "contract" in judged.inputs ? withoutDetails(judged.inputs) : undefined;
  const inputs = step ?? judged.inputs;
  const { scores, score, threshold, decision } = result;
  const gated = "assurance" in result ? result : undefined;

  const records = [step?.evidence.acceptance ?? [], step?.evidence.risks ?? []].flat();
  const events: LineageEvent[] = [
    { event: "step_started", step_id: ids.step_id, contract_id: contractId, attempt, description },
    ...records.map((record): LineageEvent =>
      record.passed === null
        ? { event: "evidence.collection_failed", ...ids, ...record, error: record.status ?? "missing" }
        : { event: "evidence.collected", ...ids, ...record },
    ),
    {
      event: "evaluation_recorded",
      ...ids,
      attempt,
      scores,
      score,
      threshold,
      decision,
      reason_code: decision,
    },
    {
      event: "evaluation.completed",
      ...ids,
      contract_hash: step ? hashOf(step.contract) : null,
      policy_hash: step?.policy ? hashOf(step.policy) : null,
      inputs: Buffer.byteLength(JSON.stringify(inputs)) < MAX_EVENT_BYTES ? inputs : null,
      result,
      basis,
    },
    {
      event: "decision.gated",
      ...ids,
      candidate_decision: gated?.candidate_decision ?? decision,
      final_decision: decision,
      assurance: gated?.assurance ?? "claimed",
      assurance_reasons: gated?.assurance_reasons ?? ["the scores were supplied, not collected"],
      breaches: gated?.breaches ?? [],
    },
  ];
  return { ids, events };
}

function withoutDetails(step: Step): Step {
  const bare = (records: CheckEvidence[]): CheckEvidence[] =>
    records.map(({ details: _details, ...rest }) => rest);
  const { acceptance, risks } = step.evidence;
  return { ...step, evidence: { ...step.evidence, acceptance: bare(acceptance), risks: bare(risks) } };
}

export function policyEvent(policy: Policy): LineageEvent {
  const { id: policy_id, version: policy_version } = policy.policy;
  return { event: "policy.activated", policy_id, policy_version, policy_hash: hashOf(policy), policy };
}

export function finishEvent(
  status: EventFields["run_finished"]["status"],
  note: string | null,
): LineageEvent {
  return { event: "run_finished", status, reason_code: `RUN_${status.toUpperCase()}`, note };
}
