import { type Command, suggest } from "@bundlebox/core";
import { isLineageOff } from "@bundlebox/lib-bound";
import { actionOf, type Decision, type NextAction } from "@bundlebox/lib-verdict";
import { refusal } from "./errors.ts";
import { attemptsOf } from "./runs/attempts.ts";
import { findOwnRun, RUN_FLAG } from "./runs/find.ts";
import { record } from "./runs/record.ts";

const REASONS: Record<NextAction, string> = {
  continue: "CONTINUED",
  retry: "RETRIED",
  replan: "REPLANNED",
  rollback: "ROLLED_BACK",
};

const input = {
  run: RUN_FLAG,
  step: { type: "string", summary: "The step, as PHASE-001 or step_…; by default, the last one evaluated" },
  attempt: { type: "integer", min: 1, summary: "Its attempt; by default, the last" },
  decision: {
    type: "string",
    required: true,
    choices: ["ACCEPT", "RETRY", "REPLAN", "ROLLBACK"],
    summary: "The decision that was acted on",
  },
  nextAction: {
    type: "string",
    choices: ["continue", "retry", "replan", "rollback"],
    summary: "The action taken; by default, the decision's own",
  },
  reasonCode: { type: "string", summary: "By default CONTINUED, RETRIED, REPLANNED or ROLLED_BACK" },
  note: { type: "string", summary: "A remark to record" },
} as const;

interface Outcome {
  run_id: string;
  /** These three are null when lineage is off. */
  step_id: string | null;
  evaluation_id: string | null;
  intended_action: NextAction | null;
  decision: Decision;
  next_action: NextAction;
  reason_code: string;
  provenance: "claimed";
}

const command: Command<typeof input, Outcome> = {
  effect: "read",
  input,

  run({ run: name, step, attempt, decision, nextAction, reasonCode, note }, host) {
    const next_action = nextAction ?? actionOf(decision);
    const said = { decision, next_action, reason_code: reasonCode ?? REASONS[next_action] };
    const unrecorded = { run_id: name, step_id: null, evaluation_id: null, intended_action: null };
    if (isLineageOff(host.env)) return { ...unrecorded, ...said, provenance: "claimed" };

    const run = findOwnRun(host, name);
    const { run_id } = run.summary;
    const attempts = attemptsOf(run);
    const evaluated = attempts.findLast(
      ({ started, phase }) =>
        [undefined, started.step_id, started.contract_id, phase].includes(step) &&
        [undefined, started.attempt].includes(attempt),
    );
    if (!evaluated) {
      const known = [...new Set(attempts.map(({ started }) => started.contract_id))];
      throw refusal(
        `${run_id} has no evaluation of ${step ?? "any step"}${attempt ? `, attempt ${attempt}` : ""}.`,
        known.length > 0 ? suggest(step ?? "", known) : `Run "${host.bin} bound verify" first.`,
      );
    }
    const { step_id, evaluation_id, result } = evaluated.completed;
    const ids = { step_id, evaluation_id };
    const intended_action = result.next_action;
    record(host, run_id, [
      { event: "outcome_recorded", ...ids, ...said, note: note ?? null },
      {
        event: "action.reported",
        ...ids,
        intended_action,
        reported_action: next_action,
        reported_provenance: "claimed",
      },
    ]);
    return { run_id, ...ids, intended_action, ...said, provenance: "claimed" };
  },

  render({ next_action, intended_action }, view) {
    if (!intended_action) return "Lineage is off, so nothing was recorded.";
    const astray =
      next_action === intended_action ? "" : view.warn(` The decision called for ${intended_action}.`);
    return `Recorded as claimed: ${next_action}.${astray}`;
  },
  next: ({ run_id }) => `bound inspect ${run_id}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bound outcome": typeof command;
  }
}
