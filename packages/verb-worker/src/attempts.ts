// What a worker does around each attempt: the shared budget before it, the lock as it starts, and the bill after it.
import path from "node:path";
import { type Attempt, type AttemptRequest, type Hooks, type Host, UserError } from "@bundlebox/core";
import { type Bill, type DailyCap, type Day, type Fleet, sendBill, today } from "@bundlebox/lib-fleet";
import { addSpending, dollars, noSpending, openUsage } from "@bundlebox/lib-usage";
import type { Outbox } from "./outbox.ts";

const ENTRIES_SEARCHED = 5000;

export function aroundAttempts(
  host: Host,
  { fleet, outbox, daily, worker }: { fleet: Fleet; outbox: Outbox; daily: DailyCap; worker: string },
): { hooks: Hooks; release(): Promise<void> } {
  let held: { day: Day; id: string; isShare: boolean } | undefined;

  const admit = async (request: AttemptRequest): Promise<{ refusal: string } | undefined> => {
    const { budget, tag } = request.job;
    const [day, id] = [today(fleet, daily), `${tag}${request.number}`];
    held = { day, id, isShare: daily.usd > 0 && budget.maxUsd === 0 };
    if (daily.usd > 0) {
      const { usd, spent, reserved } = await day.reserve(id, budget.maxUsd);
      if (usd === 0)
        return {
          refusal: `Of the daily budget of ${dollars(daily.usd)}, ${dollars(spent)} is spent and ${dollars(reserved)} is reserved across the workers, which leaves too little. Go on later, or raise lanes.daily_budget_usd.`,
        };
      // The guard that meters a lane's own cap then holds the attempt to its reservation.
      budget.maxUsd = usd;
    }
    return host.hooks.first("admit", request);
  };

  const run = async (request: AttemptRequest): Promise<Attempt | undefined> => {
    if (!(await outbox.flush({}, { needsLock: true })))
      throw new UserError("This worker no longer has the lane.", "Another goes on with it.");
    const [since, reservation] = [Date.now(), held];
    held = undefined;
    const attempt = await host.hooks.first("run", request);
    const { counted, costUsd } = await transcriptsOf(host, request, since).catch(() => ({
      counted: [],
      costUsd: null,
    }));
    const cost = Math.max(attempt?.costUsd ?? -1, costUsd ?? -1);
    // A cost that is not known leaves its reservation spent. Neither waits for Redis, since the work is not saved yet.
    if (cost >= 0) void reservation?.day.settle(reservation.id, cost).catch(() => {});
    if (counted.length > 0) void sendBill(fleet, request.job.runId, { worker, counted }).catch(() => {});
    const message = attempt?.message?.replace("lanes.max_budget_usd", "its share of lanes.daily_budget_usd");
    return attempt?.ended === "over-budget" && reservation?.isShare ? { ...attempt, message } : attempt;
  };

  const first = (name: string, request: AttemptRequest): Promise<unknown> => {
    if (name === "admit") return admit(request);
    if (name === "run") return run(request);
    return host.hooks.first(name as never, request as never);
  };
  return {
    hooks: { ...host.hooks, first: first as Hooks["first"] },
    /** For an attempt that was never started. */
    release: async () => (daily.usd > 0 ? held?.day.settle(held.id, 0) : undefined),
  };
}

async function transcriptsOf(
  host: Host,
  { job: { agent, lane } }: AttemptRequest,
  since: number,
): Promise<{ counted: NonNullable<Bill["counted"]>; costUsd: number | null }> {
  if (!host.list("adapters").some(({ name, transcripts }) => name === agent && transcripts))
    return { counted: [], costUsd: null };
  // An attempt that was cancelled has a bill too.
  const usage = openUsage({ ...host, signal: new AbortController().signal });
  try {
    await usage.update([agent]);
    const slices = [...usage.slices({ agent, since })].filter(({ cwd }) =>
      `${cwd}${path.sep}`.startsWith(lane.worktree + path.sep),
    );
    const counted = usage.log
      .read({ types: ["usage.counted"], newestFirst: true, limit: ENTRIES_SEARCHED })
      .filter(
        ({ time, data }) =>
          Date.parse(time) >= since &&
          data.agent === agent &&
          slices.some(({ session }) => session === data.session),
      )
      .map(({ data }) => data);
    return {
      counted: counted.toReversed(),
      costUsd: slices.length > 0 ? slices.reduce(addSpending, noSpending()).costUsd : null,
    };
  } finally {
    usage.close();
  }
}
