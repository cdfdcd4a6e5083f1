// Most agents report usage only when they end, but all write each call to a transcript as it happens.
// So an attempt in flight is metered from its transcripts, sub-agents included.
import { setTimeout as sleep } from "node:timers/promises";
import { type Attempt, type Host, messageOf, type Tap } from "@bundlebox/core";
import { dollars, openUsage, type Spending, totalTokens, type UsageLedger } from "@bundlebox/lib-usage";
import { unknown } from "./refusal.ts";
import {
  BUDGET_STREAM,
  noPriceFor,
  type Place,
  readToday,
  reservationId,
  reservedBy,
  spendingAt,
} from "./today.ts";

const LEAST_PAUSE_MS = 250;
/** Reading takes at most a tenth of the time, however many transcripts there are. */
const PAUSE_PER_READING = 9;

export default ((request, host) => {
  const { job, stop } = request;
  const dailyCap = host.config.lanes.daily_budget_usd;
  if (dailyCap === 0 && job.budget.maxUsd === 0) return [];

  const id = reservationId(request);
  const place = { agent: job.agent, worktree: job.lane.worktree, since: Date.now() };
  const usage = openUsage(host);
  const update = (): Promise<unknown> => usage.update(dailyCap > 0 ? undefined : [job.agent]);
  const over = new AbortController();

  const meter = async (): Promise<void> => {
    while (!over.signal.aborted) {
      const started = performance.now();
      await update();
      const why = reasonToStop(host, usage, { id, place, laneCap: job.budget.maxUsd });
      if (why) return stop(why);
      const pause = Math.max(LEAST_PAUSE_MS, PAUSE_PER_READING * (performance.now() - started));
      await sleep(pause, undefined, over).catch(() => {});
    }
  };
  const metering = meter().catch((fault: unknown) => stop(unknown(messageOf(fault)).why));

  const close = async (attempt: Attempt | undefined): Promise<{ costUsd?: number }> => {
    over.abort();
    await metering;
    try {
      // An attempt that has been paid for is recorded even if the ledger fails now. The next one is refused.
      await update().catch(() => {});
      const logged = spendingAt(usage, place);
      const unloggedUsd = unloggedCost(attempt, logged);
      if (dailyCap > 0) usage.log.append(BUDGET_STREAM, "budget.settled", { id, unloggedUsd });
      return { costUsd: unloggedUsd === null ? undefined : (logged.costUsd ?? undefined) };
    } catch (fault) {
      host.notify({ type: "warning", text: `The attempt's cost was not settled: ${messageOf(fault)}` });
      return {};
    } finally {
      usage.close();
    }
  };
  return [{ close }];
}) satisfies Tap<"watch">;

function reasonToStop(
  host: Host,
  usage: UsageLedger,
  { id, place, laneCap }: { id: string; place: Place; laneCap: number },
): string | undefined {
  const { pricedUsd: spent, unpriced } = spendingAt(usage, place);
  if (unpriced.length > 0) return unknown(unpriced.map(noPriceFor).join("; ")).why;
  if (laneCap > 0 && spent >= laneCap)
    return `Stopped at ${dollars(spent)}, with ${dollars(laneCap)} allowed by lanes.max_budget_usd.`;

  const dailyCap = host.config.lanes.daily_budget_usd;
  if (dailyCap === 0) return undefined;
  const today = readToday(usage);
  if (today.unknown.length > 0) return unknown(today.unknown.join("; ")).why;
  // Past its own reservation, an attempt may use only what no other has been promised.
  const isWithinOwn = today.inFlight.some((own) => own.id === id && own.reservedUsd > 0);
  const promised = isWithinOwn ? 0 : reservedBy(today.inFlight);
  if (today.spentUsd + promised < dailyCap) return undefined;
  const others = promised > 0 ? ` and ${dollars(promised)} reserved for other lanes` : "";
  return `Stopped with ${dollars(today.spentUsd)} spent today${others}, of the ${dollars(dailyCap)} in lanes.daily_budget_usd.`;
}

/** What an attempt cost beyond its transcripts. Null when it left none and gave no cost. */
function unloggedCost(attempt: Attempt | undefined, logged: Spending): number | null {
  if (!attempt?.used || totalTokens(attempt.used) <= totalTokens(logged.used)) return 0;
  if (attempt.costUsd !== null) return Math.max(0, attempt.costUsd - logged.pricedUsd);
  return logged.replies > 0 ? 0 : null;
}
