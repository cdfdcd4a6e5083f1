// npm does the fetching, with the user's own registry and credentials, in a folder that no project's .npmrc reaches.
import fs from "node:fs";
import path from "node:path";
import { type Host, UserError } from "@bundlebox/core";
import { findPlaces } from "@bundlebox/core/internal";
import { runProcess } from "@bundlebox/lib-process";
import { maskSecrets } from "@bundlebox/lib-secrets";

const TIMEOUT_SECONDS = 600;

export function pluginsFolder({ cwd, env }: Host): string {
  return path.join(findPlaces(cwd, env).home, "plugins");
}

/** Returns its standard output. */
export async function npm(host: Host, args: string[]): Promise<string> {
  const folder = pluginsFolder(host);
  fs.mkdirSync(folder, { recursive: true });
  const lines = { stdout: [] as string[], stderr: [] as string[] };
  host.notify({ type: "progress", key: "npm", text: args[0] ?? "" });
  const { ended, exitCode } = await runProcess({
    argv: [
      "npm",
      "--prefix",
      folder,
      "--no-audit",
      "--no-fund",
      "--no-update-notifier",
      "--loglevel=error",
      ...args,
    ],
    cwd: folder,
    env: host.env,
    timeoutSeconds: TIMEOUT_SECONDS,
    signal: host.signal,
    onLine: (line, stream) => lines[stream].push(line),
  }).finally(() => host.notify({ type: "progress", key: "npm", text: null }));
  if (ended === "cannot-start") throw new UserError("npm could not be started.", "Put it on PATH.");
  if (exitCode !== 0)
    throw new UserError(
      `npm ${args[0]} failed${ended === "exited" ? "" : ` (${ended})`}:\n${maskSecrets(lines.stderr.slice(0, 8).join("\n"))}`,
      "Check the name, the network and npm's registry.",
    );
  return lines.stdout.join("\n");
}
