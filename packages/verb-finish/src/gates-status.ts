import type { Command } from "@bundlebox/core";
import { FILE_INPUT, locateFile } from "./gates/file.ts";
import { STATUS_OUTCOME } from "./gates/report.ts";
import { type GatesStatus, openSheet, statusOf } from "./gates/standing.ts";

const command: Command<typeof FILE_INPUT, GatesStatus> = {
  effect: "read",
  input: FILE_INPUT,
  run: ({ file }, host) => statusOf(host, openSheet(host, locateFile(host, file))),
  ...STATUS_OUTCOME,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "finish status": typeof command;
  }
}
