// Follows sent lanes to their ends. If it gives up, they stay with the workers for `run --resume`.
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
import { PATIENCE_MS, resumeAfter } from "./patience.ts";
import { receive } from "./receive.ts";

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
        const queue = fleet.queue(sent.queue);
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
      const isDue = Date.now() - lookedAt >= ROUND_MS || fault !== undefined || host.signal.aborted;
      if (open.size === 0 || !isDue) continue;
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
