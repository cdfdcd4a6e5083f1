import fs from "node:fs";
import path from "node:path";
import { type Host, messageOf, UserError } from "@bundlebox/core";
import { isLineageOff, type LineageEvent, recordLineage } from "@bundlebox/lib-bound";
import { findRun, type Run } from "./find.ts";

/** Adds to a run's lineage, and keeps the copy in BOUND_RUNS_DIR up to date. */
export function record(host: Host, runId: string, events: LineageEvent[]): void {
  if (isLineageOff(host.env)) return;
  host.ledger.require("writable");
  recordLineage(host.ledger.append, host.env, runId, events);
  const mirror = host.env.BOUND_RUNS_DIR;
  if (mirror) writeRun(findRun(host, runId), path.resolve(host.cwd, mirror));
}

export function requireLineage(host: Host): void {
  if (isLineageOff(host.env))
    throw new UserError(
      "This needs the run's lineage, which is switched off.",
      "Unset BOUND_LINEAGE_DISABLED.",
    );
}

/** Writes a run as BOUND lays it out, and returns its folder. */
export function writeRun({ summary, events }: Run, parent: string): string {
  const folder = path.join(parent, summary.run_id);
  const files = {
    "run.json": `${JSON.stringify(summary, null, 2)}\n`,
    "events.jsonl": events.map((event) => `${JSON.stringify(event)}\n`).join(""),
  };
  try {
    fs.mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(files)) {
      const temporary = path.join(folder, `${name}.${process.pid}.tmp`);
      fs.writeFileSync(temporary, text, { flag: "wx" });
      fs.renameSync(temporary, path.join(folder, name));
    }
  } catch (cause) {
    throw new UserError(
      `The run is in the ledger, but cannot be written to ${folder}: ${messageOf(cause)}`,
      "Name a folder that you can write to.",
    );
  }
  return folder;
}
