import type { Host } from "@bundlebox/core";
import { findLane, hasWorktree, laneRecords, reconcile, refuseIfRunning } from "@bundlebox/lib-lane";
import { openTape } from "@bundlebox/lib-turn";

/** Where one takes over from a lane's agent, or from a sub-agent, whose tape is below the lane's. */
export async function placeOfLane(
  host: Host,
  asked: string,
): Promise<{ tape: string; workspace?: string; lane?: string }> {
  const [name = "", ...below] = asked.slice("lane:".length).split("/");
  await reconcile(host);
  const isImported =
    !laneRecords(host).some(({ id }) => id === name) &&
    (await (await openTape(host, asked)).read({ limit: 1 })).length > 0;
  const record = isImported ? undefined : findLane(host, name);
  if (record) refuseIfRunning(record);
  const tape = [`lane:${record?.id ?? name}`, ...below].join("/");
  if (record && (await hasWorktree(host, record)))
    return { tape, workspace: record.worktree, lane: record.id };
  host.notify({ type: "warning", text: `The lane has no worktree, so tools work in ${host.root}.` });
  return { tape };
}
