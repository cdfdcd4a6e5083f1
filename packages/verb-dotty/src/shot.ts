import type { Command } from "@bundlebox/core";
import { describeFaults, type Frame, isRed, someLines, takeFrame } from "./frame.ts";
import { screen } from "./inputs.ts";
import { withPage } from "./page.ts";
import { describeRow } from "./rows.ts";

const input = { ...screen, label: { ...screen.label, positional: true } } as const;

const command: Command<typeof input, Frame> = {
  effect: "exec",
  input,

  run: (flags, host) => withPage(host, flags, (open) => takeFrame(host, open, flags, flags.label)),
  render: (frame, view) =>
    [
      `${view.bold(frame.title)} ${frame.url}`.trim(),
      someLines(frame.rows.map(describeRow)),
      ...describeFaults(frame, view),
      `Saved ${frame.png}.`,
    ]
      .filter(Boolean)
      .join("\n\n"),
  next: (frame) => (isRed(frame) || frame.errors.length > 0 ? "runbook logs" : undefined),
  exitCode: (frame) => (isRed(frame) ? 1 : 0),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "dotty shot": typeof command;
  }
}
