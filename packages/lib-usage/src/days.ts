// Every report and guard cuts days here, at local midnight, so that "today" is the same in all of them.
import { UserError } from "@bundlebox/core";

const UNIT_MS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

/** `YYYY-MM-DD` */
export function dayOf(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function startOfDay(time: number): number {
  return new Date(time).setHours(0, 0, 0, 0);
}

/** Reads `today`, a span back from now such as `7d`, a local date, or an ISO time. */
export function parseSince(text: string, flag = "--since", now = Date.now()): number {
  const word = text.trim().toLowerCase();
  if (word === "today") return startOfDay(now);
  const [, amount, unit = ""] = /^(\d+(?:\.\d+)?) ?([mhdw])$/.exec(word) ?? [];
  if (amount) return now - Number(amount) * (UNIT_MS[unit] ?? 0);
  const [, day = "", clock] = /^(\d{4}-\d\d-\d\d)(?:[t ](.+))?$/.exec(word) ?? [];
  const time = Date.parse(`${day}T${clock ?? "00:00"}`.toUpperCase());
  // Date.parse turns 30 February into March.
  if (day && !Number.isNaN(time) && new Date(day).toISOString().startsWith(day)) return time;
  throw new UserError(
    `${flag} must be a time, not ${JSON.stringify(text.slice(0, 60))}.`,
    'Write "today", a span such as 12h or 7d, or a date such as 2026-03-10.',
  );
}
