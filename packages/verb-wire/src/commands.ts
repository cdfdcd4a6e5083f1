// The commands that agents are given. Their paths are absolute, since an agent's PATH is not the user's.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { type Host, UserError, type WiringRequest } from "@bundlebox/core";
import { readData } from "@bundlebox/lib-hook";

/** Forward slashes and double quotes mean the same to sh, Git Bash, PowerShell and cmd. */
export function commandLine(argv: string[], platform = process.platform): string {
  const words = argv.map((word) => (platform === "win32" ? word.replaceAll("\\", "/") : word));
  return words
    .map((word) => (/^[\w+:./-]+$/.test(word) ? word : `"${word.replaceAll(/["$`\\]/g, "\\$&")}"`))
    .join(" ");
}

export function commandsFor(
  host: Host,
  agent: string,
  isGlobal: boolean,
): Pick<WiringRequest, "hook" | "mcp"> {
  const folder = host.distribution && fs.realpathSync(host.distribution);
  const entry =
    folder && readData<{ bin?: Record<string, string> }>(path.join(folder, "package.json"))?.bin?.[host.bin];
  if (!folder || !entry) {
    throw new UserError(
      `No package has the binary "${host.bin}" for an agent to run.`,
      'Name it under "bin" in the package.json of your distribution.',
    );
  }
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
    mcp: { command: process.execPath, args: [path.join(folder, entry), "mcp"] },
  };
}
