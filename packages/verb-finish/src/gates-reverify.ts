import type { Command } from "@bundlebox/core";
import { FILE_INPUT, locateFile } from "./gates/file.ts";
import { STATUS_OUTCOME } from "./gates/report.ts";
import type { GatesStatus } from "./gates/standing.ts";
import { UNMET, verify } from "./gates/verify.ts";

const command: Command<typeof FILE_INPUT, GatesStatus> = {
  effect: "exec",
  input: FILE_INPUT,
  run: ({ file }, host) => verify(host, locateFile(host, file), [...UNMET, "met"]),
  ...STATUS_OUTCOME,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "finish reverify": typeof command;
  }
}
