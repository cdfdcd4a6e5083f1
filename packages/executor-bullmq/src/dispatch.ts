import { randomBytes } from "node:crypto";
import os from "node:os";
import type { Host, LaneJob, LaneSink } from "@bundlebox/core";
import { ownHome } from "@bundlebox/core/internal";
import {
  buildOf,
  type DailyCap,
  type Fleet,
  KEPT_SECONDS,
  type Order,
  pushCommits,
  queueName,
  selfOf,
  sharedConfig,
  today,
} from "@bundlebox/lib-fleet";
import {
  branchTip,
  type Dispatch,
  hasWorktree,
  type LaneRecord,
  laneRecords,
  releaseBranch,
  saveUsersEdits,
  streamOf,
} from "@bundlebox/lib-lane";
import { startOfDay, withUsage } from "@bundlebox/lib-usage";
import { WORKER_PLACE } from "./bills.ts";

/** For a worker that cannot reach the remote, or has stopped its own agent. A stall is not counted here. */
const TRIES = 4;

export interface Run {
  host: Host;
  fleet: Fleet;
  sink: LaneSink;
  runId: string;
  repository: string;
}

/** A lane that is with the workers. */
export interface Sent extends Dispatch {
  lane: LaneJob["lane"];
  /** How many of its reports have been taken. */
  position: number;
  /** Where they have put its branch. */
  tip: string | null;
}

declare module "@bundlebox/core" {
  interface EntryTypes {
    /** The ledger holds this many of the job's reports. It is written with their entries, in one transaction. */
    "job.received": { job: string; position: number; tip: string | null };
  }
}

/** Queues the lanes that are not with the workers yet, and finds the others again. */
export async function dispatch(run: Run, jobs: LaneJob[], maxParallel: number): Promise<Sent[]> {
  const { host, fleet, sink, runId, repository } = run;
  const records = new Map(laneRecords(host, runId).map((record) => [record.id, record]));
  const entries = host.ledger.read({ stream: streamOf(runId), types: ["job.received"] });
  const received = new Map(entries.map(({ data }) => [data.job, data]));
  // No attempt takes all that is left, or its worker's death would leave nothing for a successor.
  const daily = await dailyCapOf(run, Math.max(maxParallel, 2));
  const common = { repository, config: sharedConfig(host), self: selfOf(host), daily };

  const sent: Sent[] = [];
  for (const { tag: _tag, ...job } of jobs) {
    const record = records.get(job.lane.id) as LaneRecord;
    const where = record.dispatch ?? (await prepare(run, job));
    // The ledger hears first. Adding a job that the queue already has does nothing, so a crash in between loses none.
    if (!record.dispatch) sink.record(streamOf(runId), "lane.dispatched", { lane: record.id, ...where });
    const { position = 0, tip = where.from } = received.get(where.job) ?? {};
    if (position === 0) {
      const order: Order = {
        ...common,
        job,
        record,
        from: where.from,
        expires: Date.now() + KEPT_SECONDS * 1000,
      };
      const queue = fleet.queue(where.queue);
      await queue.setGlobalConcurrency(maxParallel);
      await queue.add(record.id, fleet.seal(`${where.queue} ${where.job}`, order), {
        jobId: where.job,
        attempts: TRIES,
        backoff: { type: "fixed", delay: 500 },
        removeOnComplete: { age: KEPT_SECONDS },
        removeOnFail: { age: KEPT_SECONDS },
      });
    }
    sink.progress(record.id, "waiting for a worker");
    sent.push({ ...where, lane: job.lane, position, tip });
  }
  return sent;
}

/** Work that the branch already holds goes to the remote, for the worker to go on from. */
async function prepare(
  { host, repository }: Run,
  { lane, agent, earlier, judgeOnly }: Order["job"],
): Promise<Dispatch> {
  const job = `${lane.id}-${randomBytes(4).toString("hex")}`;
  if ((earlier ?? judgeOnly) && (await hasWorktree(host, lane))) {
    await saveUsersEdits(host, lane);
    await releaseBranch(host, lane);
  }
  const from = (await branchTip(host, lane)) ?? null;
  if (from) await pushCommits(host, host.config.workers.remote, job, [from]);
  return { executor: "bullmq", queue: queueName(agent, repository, buildOf(host)), job, from };
}

/** What this machine has spent by itself counts against the cap too. */
async function dailyCapOf({ host, fleet }: Run, shares: number): Promise<DailyCap> {
  const daily = {
    usd: host.config.lanes.daily_budget_usd,
    shares,
    utcOffsetMs: -new Date().getTimezoneOffset() * 60_000,
  };
  if (daily.usd === 0) return daily;
  const slices = await withUsage(host, (usage) => [...usage.slices({ since: startOfDay(Date.now()) })]);
  const own = slices.reduce(
    (sum, { cwd, pricedUsd }) => sum + (cwd?.startsWith(WORKER_PLACE) ? 0 : pricedUsd),
    0,
  );
  await today(fleet, daily).settle(`${os.hostname()} ${ownHome(host.env)}`, own);
  return daily;
}
