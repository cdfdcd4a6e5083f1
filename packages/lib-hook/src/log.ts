import fs from "node:fs";
import path from "node:path";
import type { Environment } from "@bundlebox/core";
import { findPlaces, makeStateFolder } from "@bundlebox/core/internal";

const MAX_LOG_BYTES = 256 * 1024;
const MAX_LINE_LENGTH = 500;

/** Adds a line to the project's `var/hooks.log`. The agent must not notice, so this never throws. */
export async function logFault(cwd: string, env: Environment, agent: string, fault: unknown): Promise<void> {
  try {
    const { maskSecrets } = await import("@bundlebox/lib-secrets");
    const file = path.join(makeStateFolder(findPlaces(cwd, env).mainRoot, []), "hooks.log");
    const stat = fs.lstatSync(file, { throwIfNoEntry: false });
    if (stat && (stat.size > MAX_LOG_BYTES || !stat.isFile())) fs.renameSync(file, `${file}.old`);
    const text = maskSecrets(`${agent}: ${fault instanceof Error ? fault.message : String(fault)}`);
    const line = text.replaceAll(/\p{Cc}+/gu, " ").slice(0, MAX_LINE_LENGTH);
    fs.appendFileSync(file, `${new Date().toISOString()} ${line}\n`, { mode: 0o600 });
  } catch {
    // Outside a repository, or in a sandbox, there is nowhere to write.
  }
}
