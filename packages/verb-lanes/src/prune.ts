import fs from "node:fs";
import type { Host, Tap } from "@bundlebox/core";
import { branchTip, hasStarted, type LaneRecord, laneRecords } from "@bundlebox/lib-lane";

/** A run goes whole, once none of its lanes has anything left to resume, take or clean. */
export default (async ({ before, read }, host) => {
  const pruned: number[][] = [];
  for (const { stream, time, data } of read({ types: ["run.planned"] })) {
    if (time >= before) continue;
    const entries = read({ stream });
    if (entries.some((entry) => entry.time >= before)) continue;
    const needed = await Promise.all(laneRecords(host, data.runId).map((lane) => isNeeded(host, lane)));
    if (!needed.includes(true)) pruned.push(entries.map(({ seq }) => seq));
  }
  return pruned.flat();
}) satisfies Tap<"prune">;

async function isNeeded(host: Host, lane: LaneRecord): Promise<boolean> {
  if (!hasStarted(lane)) return false;
  if (lane.claim || lane.dispatch || fs.existsSync(lane.worktree)) return true;
  const tip = await branchTip(host, lane);
  return tip !== undefined && tip !== lane.takenHead;
}
