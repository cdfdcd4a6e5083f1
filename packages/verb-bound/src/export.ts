import path from "node:path";
import type { Command } from "@bundlebox/core";
import { count } from "@bundlebox/lib-text";
import { findRun, RUN_WORD } from "./runs/find.ts";
import { writeRun } from "./runs/record.ts";

const input = {
  run: RUN_WORD,
  out: {
    type: "string",
    summary: "Where the run's folder goes; by default BOUND_RUNS_DIR, else .bundlebox/out/bound",
  },
} as const;

const command: Command<typeof input, { run_id: string; folder: string; events: number }> = {
  effect: "read",
  input,

  run({ run: name, out }, host) {
    const run = findRun(host, name);
    const parent = path.resolve(host.cwd, out ?? (host.env.BOUND_RUNS_DIR || host.outFolder("bound")));
    return { run_id: run.summary.run_id, folder: writeRun(run, parent), events: run.events.length };
  },

  render: ({ folder, events }) =>
    `Wrote run.json and events.jsonl, with ${count(events, "event")}, in ${folder}`,
  next: ({ run_id }) => `bound report ${run_id}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bound export": typeof command;
  }
}
