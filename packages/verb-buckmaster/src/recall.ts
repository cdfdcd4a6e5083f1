import path from "node:path";
import type { Command } from "@bundlebox/core";
import { estimateTokens } from "@bundlebox/kernel";
import { openMemory, type Recalled } from "@bundlebox/lib-learning";

const input = {
  files: { type: "list", positional: true, default: [], summary: "The files that the work is about" },
} as const;

const command: Command<typeof input, Recalled & { tokens: number }> = {
  effect: "read",
  input,

  run({ files }, host) {
    host.ledger.require("readable");
    const paths = files.map((file) =>
      path.relative(host.root, path.resolve(host.cwd, file)).replaceAll("\\", "/"),
    );
    const recalled = openMemory(host, estimateTokens)(paths);
    return { ...recalled, tokens: estimateTokens(recalled.section) };
  },
  render: ({ section }) => section.trimEnd() || "No lesson applies.",
  next: () => "buckmaster memory",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "buckmaster recall": typeof command;
  }
}
