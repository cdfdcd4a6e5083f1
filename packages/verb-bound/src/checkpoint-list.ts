import type { Command } from "@bundlebox/core";
import { table } from "@bundlebox/lib-text";
import { describeCheckpoint, type Described } from "./checkout/checkpoints.ts";
import { eventsOf, findRun, RUN_FLAG } from "./runs/find.ts";

const input = { run: RUN_FLAG } as const;

const command: Command<typeof input, { run_id: string; lane: string | null; checkpoints: Described[] }> = {
  effect: "read",
  input,

  run({ run: name }, host) {
    const run = findRun(host, name);
    const { run_id, lane } = run.summary;
    return { run_id, lane, checkpoints: eventsOf(run, "checkpoint.created").map(describeCheckpoint) };
  },

  render: ({ checkpoints }) =>
    table(
      checkpoints.map((each) => [
        each.checkpoint_id,
        each.created_at,
        each.step,
        each.head.slice(0, 8),
        each.message,
      ]),
    ) || "This run has no checkpoint.",
  next({ run_id, lane, checkpoints }) {
    if (lane) return `bound inspect ${lane}`;
    return `bound checkpoint ${checkpoints.length > 0 ? "inspect" : "create"} --run ${run_id}`;
  },
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bound checkpoint list": typeof command;
  }
}
