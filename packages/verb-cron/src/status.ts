import fs from "node:fs";
import type { Command } from "@bundlebox/core";
import { ownBinary } from "@bundlebox/lib-process";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { ago, clip, indent } from "@bundlebox/lib-text";
import { schedulerFor } from "./choose.ts";
import { jobFile } from "./job.ts";

interface Status {
  installed: boolean;
  line: string | null;
  /** False when the line names another Node or another copy of bundlebox, which may be gone. */
  isCurrent: boolean;
  lastRun: { time: string; output: string } | null;
}

const command: Command<Record<never, never>, Status> = {
  effect: "read",

  run(_input, host) {
    const line = schedulerFor(host).installed() ?? null;
    const unquoted = (text: string): string => text.replaceAll(/['\\%]/g, "");
    const isCurrent = [process.execPath, ownBinary(host).script].every((file) =>
      unquoted(line ?? "").includes(unquoted(file)),
    );
    // The log also shows a run that never got as far as the ledger.
    const log = jobFile(host, ".log");
    const time = line && fs.statSync(log, { throwIfNoEntry: false })?.mtime.toISOString();
    const ending = (): string => fs.readFileSync(log, "utf8").trim().split("\n\n").slice(-2).join("\n\n");
    const lastRun = time ? { time, output: clip(maskSecrets(ending()), 4000) } : null;
    return { installed: line !== null, line, isCurrent, lastRun };
  },

  render({ line, isCurrent, lastRun }, view) {
    if (!line) return "This checkout has no schedule.";
    return [
      line,
      !isCurrent && view.warn("It names another Node, or another copy of bundlebox, than this one."),
      lastRun ? `Last run ${ago(lastRun.time)}:\n${indent(lastRun.output)}` : "It has not run yet.",
    ]
      .filter(Boolean)
      .join("\n\n");
  },
  next: ({ isCurrent }) => (isCurrent ? "pipeline runs" : "cron install"),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "cron status": typeof command;
  }
}
