import type { Command } from "@bundlebox/core";
import { runTyped } from "@bundlebox/lib-process";
import { describeFaults, type Frame, isRed, someLines, takeFrame } from "./frame.ts";
import { screen } from "./inputs.ts";
import { withPage } from "./page.ts";
import { describeRow, diffRows, type Row } from "./rows.ts";

const input = {
  command: { type: "list", positional: true, required: true, summary: "The command to run, after --" },
  ...screen,
  waitFor: { ...screen.waitFor, summary: "Wait for this text after the command" },
  reload: { type: "boolean", default: false, summary: "Load the page again after the command" },
} as const;

interface Result {
  before: Frame;
  /** Its errors are those since `before`. */
  after: Frame;
  added: Row[];
  removed: Row[];
  /** The command's. */
  exitCode: number;
}

const command: Command<typeof input, Result> = {
  effect: "exec",
  input,

  run: (flags, host) =>
    withPage(host, flags, async (open) => {
      const before = await takeFrame(host, open, { ...flags, waitFor: undefined }, `${flags.label}.before`);
      const env = { ...host.env, BB_BROWSER_WS: open.page.browser().wsEndpoint() };
      const { exitCode, failure } = await runTyped(flags.command, { ...host, env });
      if (failure) host.notify({ type: "warning", text: failure });
      if (flags.reload) await open.reload();
      const after = await takeFrame(host, open, flags, `${flags.label}.after`);
      return { before, after, ...diffRows(before.rows, after.rows), exitCode };
    }),
  render({ before, after, added, removed, exitCode }, view) {
    const changes = [
      ...removed.map((row) => view.bad(`- ${describeRow(row)}`)),
      ...added.map((row) => view.good(`+ ${describeRow(row)}`)),
    ];
    return [
      before.url === after.url ? after.url : `${before.url} → ${after.url}`,
      someLines(changes) || "No row changed. A page that does not update itself needs --reload.",
      ...(before.blank ? ["The frame before was BLANK."] : []),
      ...describeFaults(after, view),
      ...(exitCode === 0 ? [] : [view.bad(`The command exited with ${exitCode}.`)]),
      `Saved ${before.png} and ${after.png}.`,
    ].join("\n\n");
  },
  next: ({ after }) => (isRed(after) || after.errors.length > 0 ? "runbook logs" : undefined),
  exitCode: ({ after, exitCode }) => (isRed(after) || exitCode !== 0 ? 1 : 0),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "dotty during": typeof command;
  }
}
