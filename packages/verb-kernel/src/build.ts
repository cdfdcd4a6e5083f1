import path from "node:path";
import { type PlannedCommand, UserError } from "@bundlebox/core";
import { findProgram, runProcess } from "@bundlebox/lib-process";
import { placeAddon, writableAddonFile } from "./place.ts";

const command: PlannedCommand<Record<never, never>, { file: string }, { file: string }> = {
  effect: "write",

  plan(_input, host) {
    if (findProgram("cargo", host.env)) return { file: writableAddonFile() };
    throw new UserError(
      "cargo was not found.",
      `Install Rust and a C compiler, or give a release's file to "${host.bin} kernel install".`,
    );
  },
  renderPlan: ({ file }) => `cargo will fetch the kernel's crates and build ${file}. It takes a few minutes.`,
  nextAfterPlan: () => "kernel build --apply",

  apply: ({ file }, host) =>
    placeAddon(host, async (candidate) => {
      const { exitCode, tail } = await runProcess({
        argv: [process.execPath, "build.js", candidate],
        cwd: path.dirname(file),
        env: { CARGO_TARGET_DIR: path.dirname(candidate), ...host.env },
        signal: host.signal,
        timeoutSeconds: 3600,
        onLine(line) {
          if (/^\s*Compiling/.test(line)) host.notify({ type: "progress", key: "cargo", text: line.trim() });
        },
      });
      if (exitCode !== 0)
        throw new UserError(
          `cargo failed:\n${tail.slice(-1500)}`,
          "It needs a recent Rust and a C compiler.",
        );
    }),
  render: ({ file }) => `Built ${file}.`,
  next: () => "selftest",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "kernel build": typeof command;
  }
}
