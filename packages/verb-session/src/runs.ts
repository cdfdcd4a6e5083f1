import type { Host } from "@bundlebox/core";
import { hasStarted, type LaneRecord, laneRecords } from "@bundlebox/lib-lane";
import {
  addSpending,
  type Filter,
  noSpending,
  type Spending,
  sumSpending,
  type UsageLedger,
} from "@bundlebox/lib-usage";
import { NO_TRANSCRIPT } from "./format.ts";
import type { Group } from "./groups.ts";

export interface Proof {
  lanes: number;
  proven: number;
  /** The cost of every lane, failed ones too, over the number proven. Null when either is missing. */
  costPerProvenUsd: number | null;
}

export type Run = Group & Proof;

export function proofOf(lanes: number, proven: number, { costUsd }: Spending): Proof {
  return { lanes, proven, costPerProvenUsd: costUsd === null || proven === 0 ? null : costUsd / proven };
}

/** The runs that were planned within the filter's times, newest first, each counted whole. */
export function runsOf(
  host: Host,
  usage: UsageLedger,
  { since = 0, until = Infinity, agent }: Filter,
): Run[] {
  const bySession = new Map<string, Spending>();
  const started = laneRecords(host).filter(hasStarted);
  const sessions = started.flatMap(({ attempts }) => attempts.flatMap(({ sessionId }) => sessionId ?? []));
  for (const slice of usage.slices({ project: { root: host.mainRoot, sessions } }))
    bySession.set(slice.session, addSpending(bySession.get(slice.session) ?? noSpending(), slice));

  return host.ledger.read({ types: ["run.planned"], newestFirst: true }).flatMap(({ time, data: plan }) => {
    const lanes = started.filter(({ runId }) => runId === plan.runId);
    const attempts = lanes.flatMap((lane) => lane.attempts);
    const isWanted =
      Date.parse(time) >= since &&
      Date.parse(time) < until &&
      (!agent || attempts.some((each) => each.agent === agent));
    if (lanes.length === 0 || !isWanted) return [];
    const counted = new Set(attempts.flatMap(({ sessionId = "" }) => bySession.get(sessionId) ?? []));
    const uncounted = attempts.filter(({ sessionId = "" }) => !bySession.has(sessionId));
    const spent = sumSpending([...counted, ...uncounted.map(asReported)]);
    const proven = lanes.filter(({ verdict }) => verdict?.status === "proven").length;
    return {
      key: plan.runId,
      sessions: counted.size + uncounted.length,
      ...spent,
      ...proofOf(lanes.length, proven, spent),
    };
  });
}

/** With no transcript, there is only what the agent said as it ran. */
function asReported({ agent, used, calls, costUsd = null }: LaneRecord["attempts"][number]): Spending {
  const reported = sumSpending(
    (used ? [used] : Object.values(calls)).map((each) => ({ ...noSpending(), used: each })),
  );
  return {
    ...reported,
    costUsd,
    pricedUsd: costUsd ?? 0,
    unpriced: costUsd === null ? [agent + NO_TRANSCRIPT] : [],
  };
}
