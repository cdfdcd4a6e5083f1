// A lane's reports, numbered from 1. Numbering makes a resent report harmless, and lets any reader go on from where it was.
import { type Entry, type EntryTypes, UserError } from "@bundlebox/core";
// oxlint-disable-next-line unicorn/require-module-specifiers -- for the type of its ledger entries
export type {} from "@bundlebox/lib-usage";
import type { Fleet } from "./connect.ts";
import { KEPT_SECONDS } from "./order.ts";

export type Recorded = Pick<Entry, "stream" | "type" | "data">;

export interface Report {
  entries?: Recorded[];
  /** Commits by ref. The remote has each before it is named here. */
  refs?: Record<string, string>;
  progress?: string;
  say?: string;
  /** Set on the last. `fault` is a set-up error, which stops the run. */
  ending?: { fault?: { message: string; fix: string } };
}

/** Any worker that ran an attempt may send its bill, even one that has lost the lane. */
export interface Bill {
  worker: string;
  /** What the agent's transcripts count. The ledger takes each reply once, however often it comes. */
  counted?: EntryTypes["usage.counted"][];
  /** An attempt whose ending the journal refused. */
  unfinished?: EntryTypes["attempt.billed"];
}

export type Messages = [id: string, fields: string[]][];

const CLAIM = `
  if redis.call("GET", KEYS[1]) ~= ARGV[1] then return 0 end
  redis.call("SET", KEYS[2], ARGV[1], "EX", ARGV[2])
  return 1`;

// A length that is ahead means that this report was resent; one that is behind, that Redis has lost some.
const APPEND = `
  if redis.call("GET", KEYS[2]) ~= ARGV[1] then return 0 end
  local length, number = redis.call("XLEN", KEYS[3]), tonumber(ARGV[3])
  if length >= number then return 1 end
  if length < number - 1 or (ARGV[5] == "1" and redis.call("GET", KEYS[1]) ~= ARGV[1]) then return 0 end
  redis.call("XADD", KEYS[3], "0-" .. number, "report", ARGV[4])
  redis.call("EXPIRE", KEYS[3], ARGV[2])
  return 1`;

export interface Pen {
  /** What earlier workers reported. */
  earlier: Report[];
  /** False once another worker has the lane, or with `needsLock`, once this one's lock has lapsed. */
  add(report: Report, options?: { needsLock?: boolean }): Promise<boolean>;
}

/**
 * Takes a journal over for the holder of BullMQ's lock. A worker whose lock has lapsed may still add to it until a
 * successor does this, so that a finished attempt is not lost to a pause.
 */
export async function takeJournal(
  fleet: Fleet,
  job: string,
  lock: { key: string; token: string },
): Promise<Pen | undefined> {
  const keys = [lock.key, fleet.key("owner", job), journalKey(fleet, job)];
  if (!(await fleet.redis.eval(CLAIM, 3, ...keys, lock.token, KEPT_SECONDS))) return undefined;
  const earlier = await readJournal(fleet, job);
  let length = earlier.length;
  return {
    earlier,
    async add(report, { needsLock = false } = {}) {
      const sealed = fleet.seal(`${job} 0-${length + 1}`, report);
      const values = [lock.token, KEPT_SECONDS, length + 1, sealed, Number(needsLock)];
      const isAdded = Boolean(await fleet.redis.eval(APPEND, 3, ...keys, ...values));
      if (isAdded) length++;
      return isAdded;
    },
  };
}

export function journalKey(fleet: Fleet, job: string): string {
  return fleet.key("journal", job);
}

async function readJournal(fleet: Fleet, job: string): Promise<Report[]> {
  return reportsIn(fleet, job, await fleet.redis.xrange(journalKey(fleet, job), "-", "+"), 0);
}

/** `after` is how many have been read before these. */
export function reportsIn(fleet: Fleet, job: string, messages: Messages, after: number): Report[] {
  return messages.map(([, [, sealed]], at) => {
    const report = fleet.unseal<Report>(`${job} 0-${after + at + 1}`, sealed);
    if (report) return report;
    throw new UserError(
      `Report ${after + at + 1} of the job ${job} is missing, or not signed with this key.`,
      "Check BB_WORKER_KEY, and who else can write to Redis.",
    );
  });
}

export function latestRefs(reports: Report[]): Record<string, string> | undefined {
  return reports.findLast(({ refs }) => refs)?.refs;
}

export function billsKey(fleet: Fleet, runId: string): string {
  return fleet.key("bills", runId);
}

export async function sendBill(fleet: Fleet, runId: string, bill: Bill): Promise<void> {
  const key = billsKey(fleet, runId);
  await fleet.redis.multi().xadd(key, "*", "bill", fleet.seal(key, bill)).expire(key, KEPT_SECONDS).exec();
}
