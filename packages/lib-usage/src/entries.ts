import type { EntryTypes, Reply, SessionTotal, UsageRecord } from "@bundlebox/core";
import { totalTokens } from "./spending.ts";
import type { Counted, StoredReply } from "./tables.ts";

/** Keeps each transaction on the projection short. */
const REPLIES_PER_ENTRY = 100;

export interface Entries {
  counted: Counted[];
  limits: EntryTypes["usage.limit"][];
}

/** Turns what a transcript added into entries, with each reply and each window once. */
export function entriesOf(
  { agent, file }: { agent: string; file: string },
  records: UsageRecord[],
  projectOf: (cwd: string) => string,
): Entries {
  const latest = new Map<string, Reply | SessionTotal>();
  const limits = new Map<string, Entries["limits"][number]>();
  for (const record of records) {
    if (record.type === "limit") {
      const { type: _type, ...limit } = record;
      limits.set(`${limit.windowMinutes} ${limit.name}`, { agent, ...limit });
    } else if (record.type !== "unreadable" && totalTokens(record.used) > 0) {
      const first = latest.get(record.id);
      if (!first) latest.set(record.id, record);
      else if (record.used.output >= first.used.output) {
        first.used = record.used;
        first.hourCacheWrite = record.hourCacheWrite;
      }
    }
  }

  const counted: Counted[] = [];
  for (const record of latest.values()) {
    const { id, session, time, model, used, hourCacheWrite = 0, cwd = null, isSubagent = false } = record;
    let entry = counted.at(-1);
    const isSamePlace = entry?.session === session && entry.cwd === cwd && entry.isSubagent === isSubagent;
    if (!entry || !isSamePlace || entry.replies.length >= REPLIES_PER_ENTRY) {
      const place = { cwd, project: cwd && projectOf(cwd), folderKey: record.folderKey ?? null };
      counted.push((entry = { agent, session, file, ...place, isSubagent, replies: [], totals: [] }));
    }
    const hourly = Math.min(hourCacheWrite, used.cacheWrite);
    const stored: StoredReply = [
      id,
      Math.floor(time),
      model,
      used.input,
      used.cacheRead,
      used.cacheWrite,
      hourly,
      used.output,
    ];
    if (record.type === "reply") entry.replies.push(stored);
    else entry.totals.push({ total: stored, covers: record.covers });
  }
  return { counted, limits: [...limits.values()] };
}
