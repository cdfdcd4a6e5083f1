import fs from "node:fs";
import path from "node:path";
import { type PlannedCommand, UserError } from "@bundlebox/core";
import { commandLine } from "@bundlebox/lib-process";
import { placeAddon, writableAddonFile } from "./place.ts";

const input = {
  file: {
    type: "string",
    positional: true,
    required: true,
    summary: "A kernel-PLATFORM-ARCH.node of this version's release",
  },
} as const;

const command: PlannedCommand<typeof input, { from: string; file: string }, { file: string }> = {
  effect: "write",
  input,

  plan({ file }, { cwd }) {
    const from = path.resolve(cwd, file);
    if (fs.statSync(from, { throwIfNoEntry: false })?.isFile()) return { from, file: writableAddonFile() };
    throw new UserError(`${file} is not a file.`, "Download it from the release, and give its path.");
  },
  renderPlan: ({ from, file }) =>
    `${from} will be run as native code, and if it gives the right answers, copied to ${file}.`,
  nextAfterPlan: ({ from }) => commandLine(["kernel", "install", from, "--apply"]),

  apply: ({ from }, host) => placeAddon(host, (candidate) => fs.copyFileSync(from, candidate)),
  render: ({ file }) => `Installed ${file}.`,
  next: () => "selftest",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "kernel install": typeof command;
  }
}
