import { randomUUID } from "node:crypto";
import os from "node:os";
import { type Host, type LaneSink, UserError } from "@bundlebox/core";
import { endTree, startTimeOf } from "@bundlebox/lib-process";
import { type LaneRecord, laneRecords, streamOf } from "./records.ts";
import { saveWork } from "./save.ts";
import { branchTip, hasWorktree, releaseBranch } from "./worktree.ts";

export function sinkFor(host: Host): LaneSink {
  return {
    record: host.ledger.append,
    progress: (key, text) => host.notify({ type: "progress", key, text }),
    say: (laneId, text) => host.notify({ type: "info", text: `${laneId}: ${text}` }),
  };
}

export function refuseIfRunning({ id, claim, dispatch }: LaneRecord): void {
  if (dispatch && !claim)
    throw new UserError(`The lane ${id} is with the workers.`, 'Collect it with "run --resume --apply".');
  if (claim)
    throw new UserError(
      `The lane ${id} is running, in process ${claim.owner.pid}.`,
      "Wait for it to end, or interrupt it.",
    );
}

/**
 * Holds lanes for this process while `work` runs, giving each its tag. A lane that `work` leaves
 * without an ending is recorded as interrupted.
 */
export async function withClaims(
  host: Host,
  runId: string,
  laneIds: string[],
  work: (tags: Map<string, string>) => Promise<void>,
): Promise<void> {
  const owner = { pid: process.pid, started: startTimeOf(process.pid) ?? "", host: os.hostname() };
  const tags = new Map(laneIds.map((lane) => [lane, `${randomUUID()}/`]));
  host.ledger.append(
    streamOf(runId),
    "lane.claimed",
    [...tags].map(([lane, tag]) => ({ lane, owner, tag })),
  );
  const isOurs = ({ id, claim }: LaneRecord): boolean => claim !== undefined && claim.tag === tags.get(id);
  try {
    for (const record of laneRecords(host, runId))
      if (tags.has(record.id) && !isOurs(record)) refuseIfRunning(record);
    await work(tags);
  } finally {
    for (const record of laneRecords(host, runId).filter(isOurs)) await close(host, record, "not-started");
  }
}

/** Ends the lanes of a process that died: stops what it left running, commits their work, and says how to go on. */
export async function reconcile(host: Host): Promise<void> {
  const abandoned = laneRecords(host).filter(
    ({ claim }) =>
      claim?.owner.host === os.hostname() && startTimeOf(claim.owner.pid) !== claim.owner.started,
  );
  if (abandoned.length === 0) return;
  try {
    host.ledger.require("writable");
  } catch {
    // From inside a sandbox the owner may be alive and merely out of sight.
    return;
  }
  for (const record of abandoned) await close(host, record, "killed");
  const names = abandoned.map(({ id }) => id).join(", ");
  host.notify({
    type: "warning",
    text: `Interrupted, with all work kept: ${names}. To go on: ${host.bin} run --resume --apply`,
  });
}

async function close(host: Host, record: LaneRecord, reason: string): Promise<void> {
  const stream = streamOf(record.runId);
  if (record.dispatch) return host.ledger.append(stream, "lane.detached", { lane: record.id });
  // Anything shorter is not a tag of ours, and would match other lanes' processes.
  if (record.claim && record.claim.tag.length > 32) await endTree(record.claim.tag);
  if (await hasWorktree(host, record)) {
    if (record.hasUnsavedWork)
      host.ledger.append(stream, "lane.committed", { lane: record.id, head: await saveWork(host, record) });
    await releaseBranch(host, record);
  }
  const head = (await branchTip(host, record)) ?? null;
  host.ledger.append(stream, "lane.finished", {
    lane: record.id,
    head,
    verdict: { status: "interrupted", reason },
    evidence: [],
  });
}
