import { type Host, isUserError } from "@bundlebox/core";
import type { LaneReport } from "@bundlebox/lib-lane";
import { type PinnedTask, runArm, type Setting } from "./arms.ts";
import { ARMS, type Outcome, type Pair } from "./compare.ts";

export interface Trial {
  pairs: Pair[];
  /** Unfinished pairs included. */
  spentUsd: number;
  /** Tasks whose base could not be set up. */
  skipped: { task: string; reason: string }[];
  stoppedBecause: string | null;
}

const CAP_REACHED = "the spending cap was reached";

/** One lane at a time. A pair counts only if neither arm was cut short by the trial's cap or by anything outside it. */
export async function runTrial(host: Host, tasks: readonly PinnedTask[], setting: Setting): Promise<Trial> {
  const trial: Trial = { pairs: [], spentUsd: 0, skipped: [], stoppedBecause: null };
  const laneCap = host.config.lanes.max_budget_usd || Infinity;
  for (const [at, task] of tasks.entries()) {
    const maxUsd = Math.min(laneCap, (setting.maxUsd - trial.spentUsd) / 2);
    if (maxUsd <= 0) return { ...trial, stoppedBecause: CAP_REACHED };
    const pair: Partial<Pair> = { task: task.id };
    // Taking turns shares out whatever the second gains from a warm cache.
    for (const arm of at % 2 === 0 ? ARMS : ARMS.toReversed()) {
      host.notify({
        type: "progress",
        key: "bench",
        text: `${at + 1} of ${tasks.length}: ${task.id}, ${arm}`,
      });
      const lane = await runArm(host, task, arm, { ...setting, maxUsd }).catch((fault: unknown) => {
        if (host.signal.aborted) return undefined;
        if (!isUserError(fault)) throw fault;
        return void trial.skipped.push({ task: task.id, reason: fault.message });
      });
      if (!lane) break;
      trial.spentUsd += lane.costUsd ?? 0;
      const stoppedBecause = reasonToStop(lane, maxUsd < laneCap ? maxUsd : Infinity);
      if (stoppedBecause) return { ...trial, stoppedBecause };
      pair[arm] = outcomeOf(lane);
    }
    if (host.signal.aborted) return { ...trial, stoppedBecause: "it was interrupted" };
    if (pair.bare && pair.bundlebox) trial.pairs.push(pair as Pair);
  }
  return trial;
}

function reasonToStop(
  { id, status, reason, costUsd, evidence, agentSaid }: LaneReport,
  share: number,
): string | undefined {
  if (reason === "refused")
    return `${id} was refused: ${evidence.find(({ subject }) => subject === "refused")?.summary}`;
  if (status === "interrupted") return "it was interrupted";
  if (costUsd === null) return `the cost of ${id} is unknown${agentSaid ? `: ${agentSaid}` : ""}`;
  if (costUsd >= share) return CAP_REACHED;
  // An outage or a bad login says nothing of either arm.
  return reason === "agent-error"
    ? `the agent of ${id} broke down${agentSaid ? `: ${agentSaid}` : ""}`
    : undefined;
}

function outcomeOf({ id, status, reason, costUsd }: LaneReport): Outcome {
  return { lane: id, status, reason, costUsd: costUsd ?? 0 };
}
