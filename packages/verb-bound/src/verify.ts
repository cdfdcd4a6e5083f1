import type { Command } from "@bundlebox/core";
import { evaluationEvents, type LineageEvent } from "@bundlebox/lib-bound";
import { maskData } from "@bundlebox/lib-secrets";
import { clip, indent } from "@bundlebox/lib-text";
import type { Evaluation } from "@bundlebox/lib-verdict";
import { takeCheckpoint } from "./checkout/checkpoints.ts";
import { judgeCheckout } from "./checkout/collect.ts";
import { observedEvent, stateOf } from "./runs/attempts.ts";
import { findOwnRun, RUN_FLAG } from "./runs/find.ts";
import { record, requireLineage } from "./runs/record.ts";
import { type NextStep, nextStep, openPhases, STEERING } from "./steps.ts";

const DETAILS_SHOWN = 1500;

const input = {
  run: RUN_FLAG,
  step: { type: "string", summary: "The phase; by default, the plan's first that is not accepted" },
} as const;

interface Verified extends Evaluation {
  contract_id: string;
  /** The checks that do not pass, with what they printed. */
  failing: { check_id: string; status: string; source: string | null; details: string }[];
  /** The plan's phases that are not accepted yet. */
  open_phases: string[];
  lineage: { run_id: string; step_id: string; evaluation_id: string; attempt: number };
}

const command: Command<typeof input, Verified> = {
  effect: "exec",
  input,

  async run({ run: name, step: named }, host) {
    requireLineage(host);
    const run = findOwnRun(host, name);
    const next = nextStep(run, named);
    const { phase, contractId, earlier } = next;
    const { step, evaluation, basis } = await judgeCheckout(host, run, next);

    const { run_id } = run.summary;
    const attempt = earlier.length + 1;
    const { ids, events } = evaluationEvents({
      runId: run_id,
      contractId,
      attempt,
      description: phase.title,
      inputs: step,
      result: evaluation,
      basis,
    });
    const kept = evaluation.decision === "ACCEPT" ? [await takeCheckpoint(host, contractId, "accepted")] : [];
    record(host, run_id, [...actionsSeen(next), ...events, ...kept]);

    const failing = [...step.evidence.acceptance, ...step.evidence.risks]
      .filter(({ passed }) => !passed)
      .map((each) => ({
        check_id: each.check_id,
        status: stateOf(each),
        source: each.source ?? null,
        details: each.details ?? "",
      }));
    return {
      ...evaluation,
      contract_id: contractId,
      failing: maskData(failing),
      open_phases: openPhases(findOwnRun(host, run_id)).map(({ id }) => id),
      lineage: { run_id, ...ids, attempt },
    };
  },

  render({ contract_id, lineage, decision, failing, breaches, assurance }, view) {
    const paint = decision === "ACCEPT" ? view.good : decision === "ROLLBACK" ? view.bad : view.warn;
    const faults = [
      ...breaches
        .filter(({ subject }) => !failing.some(({ check_id }) => check_id === subject))
        .map(({ subject, why }) => `${subject} ${why}`),
      ...failing.map(({ check_id, status, source, details }) =>
        `${check_id}: ${status}${source ? `: ${source}` : ""}\n${indent(clip(details, DETAILS_SHOWN))}`.trimEnd(),
      ),
    ];
    const heading = `${view.bold(contract_id)}, attempt ${lineage.attempt}: ${paint(decision)} (assurance ${assurance})`;
    return [heading, ...faults.map((fault) => indent(fault)), STEERING[decision]].join("\n");
  },

  next({ decision, open_phases, lineage: { run_id } }) {
    if (decision === "REPLAN" || decision === "ROLLBACK") return `bound rollback --run ${run_id} --dry-run`;
    return decision === "RETRY" || open_phases.length > 0
      ? `bound verify --run ${run_id}`
      : `bound run finish ${run_id}`;
  },
};

/** Verifying again shows that a refused attempt was retried or replanned, unless a rollback has recorded that. */
function actionsSeen({ contractId, earlier }: NextStep): LineageEvent[] {
  const last = earlier.at(-1);
  if (!last || last.gate.final_decision === "ACCEPT") return [];
  if (last.observed.some(({ observed_action }) => observed_action === "replan")) return [];
  return last.started.contract_id === contractId
    ? [observedEvent(last, "retry")]
    : [observedEvent(last, "replan", { new_contract_id: contractId })];
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bound verify": typeof command;
  }
}
