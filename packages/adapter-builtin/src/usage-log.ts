// A tape is in one project's ledger, while bills and caps span them all. So each call's usage also goes to BB_HOME.
import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type { Environment, Host, Usage } from "@bundlebox/core";
import { ownHome } from "@bundlebox/core/internal";
import type { Turn } from "@bundlebox/lib-turn";
import { SUBAGENT_CHANNEL } from "@bundlebox/lib-turn/internal";

export const LOG_VERSION = 1;

export function logFolder(env: Environment): string {
  return path.join(ownHome(env), "builtin-sessions");
}

export function sessionOf({ mainRoot }: Host, tape: string): string {
  return createHash("sha256").update(`${mainRoot}\n${tape}`).digest("hex").slice(0, 24);
}

/** Fails before anything is spent if the log cannot be written. */
export function openUsageLog({
  host,
  tape,
  message,
  workspace: cwd,
}: Turn): (model: string, used: Usage) => void {
  const isSubagent = message.channel === SUBAGENT_CHANNEL;
  const session = sessionOf(host, isSubagent ? message.chat : tape.name);
  const file = path.join(logFolder(host.env), `${session}.jsonl`);
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  fs.appendFileSync(file, "");
  return (model, used) => {
    const line = {
      version: LOG_VERSION,
      id: randomUUID(),
      time: Date.now(),
      session,
      cwd,
      isSubagent,
      model,
      ...used,
    };
    fs.appendFileSync(file, `${JSON.stringify(line)}\n`);
  };
}
