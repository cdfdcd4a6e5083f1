import type { Command } from "@bundlebox/core";
import { takeCheckpoint } from "./checkout/checkpoints.ts";
import { findOwnRun, RUN_FLAG } from "./runs/find.ts";
import { record, requireLineage } from "./runs/record.ts";
import { nextStep } from "./steps.ts";

const input = {
  run: RUN_FLAG,
  step: { type: "string", summary: "The step that it stands before; by default, the current one" },
  message: { type: "string", default: "", summary: "What it is for" },
} as const;

const command: Command<typeof input, { checkpoint_id: string; run_id: string; step: string; head: string }> =
  {
    effect: "read",
    input,

    async run({ run: name, step, message }, host) {
      requireLineage(host);
      const run = findOwnRun(host, name);
      const { run_id } = run.summary;
      const event = await takeCheckpoint(host, step ?? nextStep(run).contractId, message);
      record(host, run_id, [event]);
      return { checkpoint_id: event.checkpoint_id, run_id, step: event.step, head: event.head };
    },

    // The id alone, so that a script can capture it.
    render: ({ checkpoint_id }) => checkpoint_id,
  };

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bound checkpoint create": typeof command;
  }
}
