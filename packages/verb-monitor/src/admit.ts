import type { AttemptRequest, Host, Tap } from "@bundlebox/core";
import { openUsage, type UsageLedger } from "@bundlebox/lib-usage";
import { dailyRefusal, isGuarded, type Refusal, refusalFor } from "./refusal.ts";
import { BUDGET_STREAM, readToday, reservationId, thisProcess } from "./today.ts";

export default (async (request, host) => {
  const { agent, budget } = request.job;
  if (!isGuarded(host, agent, budget.maxUsd)) return undefined;
  const usage = openUsage(host);
  try {
    const refusal = (await refusalFor(host, usage, agent, budget.maxUsd)) ?? reserve(host, usage, request);
    return refusal && { refusal: refusal.why };
  } finally {
    usage.close();
  }
}) satisfies Tap<"admit">;

/** Of two processes that reserve the last of the budget at once, the first in the log has it. */
function reserve(host: Host, usage: UsageLedger, request: AttemptRequest): Refusal | undefined {
  const { daily_budget_usd: dailyCap, max_parallel: mostLanes } = host.config.lanes;
  if (dailyCap === 0) return undefined;
  const { agent, lane, budget } = request.job;
  const id = reservationId(request);
  usage.log.append(BUDGET_STREAM, "budget.reserved", {
    id,
    lane: lane.id,
    agent,
    worktree: lane.worktree,
    since: Date.now(),
    usd: budget.maxUsd || (dailyCap - readToday(usage).spentUsd) / mostLanes,
    owner: thisProcess(),
  });
  const today = readToday(usage);
  const earlier = today.inFlight.slice(
    0,
    today.inFlight.findIndex((other) => other.id === id),
  );
  const refusal = dailyRefusal({ ...today, inFlight: earlier }, dailyCap, budget.maxUsd);
  if (refusal) usage.log.append(BUDGET_STREAM, "budget.settled", { id, unloggedUsd: 0 });
  return refusal;
}
