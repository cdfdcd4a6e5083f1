// The commands that agents are given. Their paths are absolute, since an agent's PATH is not the user's.
import { createRequire } from "node:module";
import type { Host, WiringRequest } from "@bundlebox/core";
import { commandLine, ownBinary } from "@bundlebox/lib-process";

export function commandsFor(
  host: Host,
  agent: string,
  isGlobal: boolean,
): Pick<WiringRequest, "hook" | "mcp"> {
  const { folder, script } = ownBinary(host);
  const program = createRequire(import.meta.url).resolve("@bundlebox/lib-hook/run");
  const argv = [
    process.execPath,
    program,
    agent,
    "--from",
    folder,
    "--scope",
    isGlobal ? "global" : "project",
  ];
  return {
    hook: { argv, command: commandLine(argv) },
    mcp: { command: process.execPath, args: [script, "mcp"] },
  };
}
