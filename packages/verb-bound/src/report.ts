import type { Command } from "@bundlebox/core";
import { findRun, RUN_WORD } from "./runs/find.ts";
import { integrationReport } from "./runs/markdown.ts";

const input = { run: RUN_WORD } as const;

const command: Command<typeof input, { run_id: string; markdown: string }> = {
  effect: "read",
  input,

  run({ run: name }, host) {
    const run = findRun(host, name);
    return { run_id: run.summary.run_id, markdown: integrationReport(run) };
  },

  // Nothing follows it, so that it can be sent to a file.
  render: ({ markdown }) => markdown.trimEnd(),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bound report": typeof command;
  }
}
