import fs from "node:fs";
import path from "node:path";

/** Gives a home the scripted agent "tally". */
export function installTally(home) {
  fs.cpSync(new URL("tally-agent", import.meta.url), path.join(home, ".bundlebox/plugins/tally"), {
    recursive: true,
  });
}

/** Plans that many lanes for it, each proven by a file of its own. */
export async function planTally(host, base, lanes, maxParallel, check = (task) => `test -e ${task}.txt`) {
  const units = Array.from({ length: lanes }, (_, at) => ({
    id: `u-${at}`,
    kind: "fix",
    title: `task-${at}`,
    priority: 1,
    findings: [],
    checks: [{ command: check(`task-${at}`), cwd: "." }],
    scope: [`task-${at}.txt`],
    regions: [],
    brief: `Write task-${at}.txt.`,
    // Too large to share a lane.
    projected: host.config.budget.max_tokens,
    fit: "FITS",
  }));
  host.ledger.append(`units:${host.root}`, "units.compiled", { id: "tally", root: host.root, base, units });
  return host.call("route", { units: "tally", agent: "tally", maxParallel });
}
