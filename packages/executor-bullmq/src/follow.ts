// Follows sent lanes to their ends. If it gives up, they stay with the workers for `run --resume`.
import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "@bundlebox/core";
import {
  type Bill,
  billsKey,
  cancelKey,
  journalKey,
  KEPT_SECONDS,
  listWorkers,
  type Messages,
  queuesOf,
  type Report,
  reportsIn,
} from "@bundlebox/lib-fleet";
import { streamOf } from "@bundlebox/lib-lane";
import { takeBills } from "./bills.ts";
import type { Run, Sent } from "./dispatch.ts";
import { PATIENCE_MS, receive } from "./receive.ts";

const ROUND_MS = 1000;
/** How long workers get to save their work after an interrupt. */
const CANCEL_MS = 20_000;

/** Returns what follows one wave. It resolves to the set-up error that stops the run, if any. */
export function follower(run: Run): (wave: Sent[]) => Promise<UserError | undefined> {
  const { host, fleet, runId } = run;
  let lastBill = "0";

  return async (wave) => {
    const open = new Set(wave);
    let fault: UserError | undefined;
    let [lookedAt, workedAt, cancelledAt] = [Date.now(), Date.now(), Infinity];

    const read = async (waitMs: number): Promise<void> => {
      const lanes = [...open];
      const bills = billsKey(fleet, runId);
      const keys = [...lanes.map(({ job }) => journalKey(fleet, job)), bills];
      const after = [...lanes.map(({ position }) => `0-${position}`), lastBill];
      const answer = await fleet.redis.xread("BLOCK", waitMs, "STREAMS", ...keys, ...after);
      const messages = new Map((answer ?? []) as [string, Messages][]);
      const arrivals = lanes.map((sent, at) => ({
        sent,
        reports: reportsIn(fleet, sent.job, messages.get(keys[at] ?? "") ?? [], sent.position),
      }));
      await receive(run, arrivals);
      for (const { sent, reports } of arrivals) end(sent, reports.at(-1));
      const billed = messages.get(bills) ?? [];
      takeBills(
        host,
        runId,
        billed.flatMap(([, [, sealed]]) => fleet.unseal<Bill>(bills, sealed) ?? []),
      );
      lastBill = billed.at(-1)?.[0] ?? lastBill;
    };

    const end = (sent: Sent, report: Report | undefined): void => {
      if (!report?.ending) return;
      open.delete(sent);
      const { message, fix = "" } = report.ending.fault ?? {};
      if (message) fault ??= new UserError(message, fix);
    };

    /** For a lane that no worker will end. */
    const abandon = async (sent: Sent, reason: string, why?: string): Promise<void> => {
      await read(1);
      if (!open.has(sent)) return;
      const { lane, tip } = sent;
      const data = {
        lane: lane.id,
        head: tip,
        verdict: { status: "interrupted" as const, reason },
        evidence: why ? [{ effect: "note" as const, subject: "the workers", summary: why }] : [],
      };
      const report = {
        ending: {},
        entries: [{ stream: streamOf(runId), type: "lane.finished" as const, data }],
      };
      await receive(run, [{ sent, reports: [report] }]);
      end(sent, report);
    };

    const look = async (): Promise<void> => {
      for (const sent of open) {
        const queue = run.queue(sent.queue);
        const state = await queue.getJobState(sent.job);
        if (state === "failed" || state === "completed" || state === "unknown") {
          const why = (await queue.getJob(sent.job))?.failedReason ?? "Redis no longer has its job.";
          await abandon(sent, "lost", why);
        } else if (fault ?? host.signal.aborted) {
          // As on one machine, a set-up error lets the lanes in hand end, and an interrupt does not.
          if (host.signal.aborted) await fleet.redis.set(cancelKey(fleet, sent.job), "1", "EX", KEPT_SECONDS);
          if (await queue.remove(sent.job))
            await abandon(sent, sent.position > 0 ? "interrupted" : "not-started");
        }
      }
      const { workers } = await listWorkers(fleet);
      const served = new Set(workers.flatMap(queuesOf));
      if ([...open].some(({ queue }) => served.has(queue))) workedAt = Date.now();
    };

    while (open.size > 0) {
      await read(ROUND_MS / 4);
      if (host.signal.aborted) cancelledAt = Math.min(cancelledAt, Date.now());
      if (Date.now() - cancelledAt > CANCEL_MS) return fault;
      if (open.size === 0 || (Date.now() - lookedAt < ROUND_MS && !fault && !host.signal.aborted)) continue;
      await look();
      lookedAt = Date.now();
      if (open.size > 0 && lookedAt - workedAt > PATIENCE_MS)
        throw new UserError(
          "No worker that can run these lanes has been heard for a minute.",
          resumeAfter(run, "Start one"),
        );
    }
    return fault;
  };
}

/** Rejects once Redis has been away for too long, or at an interrupt while it is away. */
export async function watchRedis(run: Run, over: AbortSignal): Promise<never> {
  const { host, fleet } = run;
  for (let upAt = Date.now(), wasUp = true; ; await sleep(ROUND_MS / 4, undefined, { signal: over })) {
    const isUp = fleet.redis.status === "ready";
    if (isUp) upAt = Date.now();
    else if (wasUp)
      host.notify({ type: "warning", text: `Redis at ${fleet.shown} is away. Waiting for it.` });
    if (!isUp && (host.signal.aborted || Date.now() - upAt > PATIENCE_MS))
      throw new UserError(`Redis at ${fleet.shown} has not come back.`, resumeAfter(run, "Start it"));
    wasUp = isUp;
  }
}

function resumeAfter({ host }: Run, step: string): string {
  return `${step}, then collect the lanes: ${host.bin} run --resume --apply`;
}
