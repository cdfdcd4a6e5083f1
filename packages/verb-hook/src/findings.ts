import fs from "node:fs";
import path from "node:path";
import type { AgentContext } from "@bundlebox/core";
import { count } from "@bundlebox/lib-text";

const MOST_SPOOLED = 200;

/** Opening the ledger also takes in what hooks have spooled, which for some users no command ever would. */
export async function findingsNote({ stateFolder, host }: AgentContext): Promise<string | undefined> {
  const hasLedger = fs.existsSync(path.join(stateFolder(), "ledger.db"));
  if (!hasLedger && fs.readdirSync(stateFolder("spool")).length < MOST_SPOOLED) return undefined;
  const open = (await import("@bundlebox/lib-findings")).recordedFindings(await host()).length;
  if (open === 0) return undefined;
  return `bundlebox's last scan left ${count(open, "open finding")} in this repository. The bb_findings tool lists them.`;
}
