import type { Command } from "@bundlebox/core";
import { finishEvent, isLineageOff } from "@bundlebox/lib-bound";
import { attemptsOf, standing } from "./runs/attempts.ts";
import { findOwnRun, findRun, RUN_WORD, type RunSummary } from "./runs/find.ts";
import { record } from "./runs/record.ts";
import { openPhases } from "./steps.ts";

const input = {
  run: RUN_WORD,
  status: {
    type: "string",
    choices: ["completed", "interrupted", "failed"],
    default: "completed",
    summary: "How it ended",
  },
  note: { type: "string", summary: "A remark to record" },
} as const;

type Finished = Pick<RunSummary, "run_id" | "status" | "finished_at"> & {
  /** The phases that no ACCEPT closes. */
  unaccepted: string[];
};

const command: Command<typeof input, Finished> = {
  effect: "read",
  input,

  run({ run: name, status, note }, host) {
    if (isLineageOff(host.env))
      return { run_id: name, status, finished_at: new Date().toISOString(), unaccepted: [] };
    const run = findOwnRun(host, name);
    const { run_id } = run.summary;
    record(host, run_id, [finishEvent(status, note ?? null)]);
    const refused = standing(attemptsOf(run)).filter(({ gate }) => gate.final_decision !== "ACCEPT");
    const unaccepted = [
      ...new Set([...refused.map(({ phase }) => phase), ...openPhases(run).map(({ id }) => id)]),
    ];
    return { run_id, status, finished_at: findRun(host, run_id).summary.finished_at, unaccepted };
  },

  render: ({ run_id, status, unaccepted }, view) =>
    `${run_id} is ${status}.${unaccepted.length > 0 ? view.warn(` Not accepted: ${unaccepted.join(", ")}.`) : ""}`,
  next: ({ run_id }) => `bound report ${run_id}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bound run finish": typeof command;
  }
}
