// Today's spending, and what is promised to attempts in flight. Reservations stand in the user's ledger,
// so that every project and process sees them.
import os from "node:os";
import path from "node:path";
import type { AttemptRequest, Projection } from "@bundlebox/core";
import { startTimeOf } from "@bundlebox/lib-process";
import { type Slice, type Spending, startOfDay, sumSpending, type UsageLedger } from "@bundlebox/lib-usage";

/** What tells an attempt's calls from all others. */
export interface Place {
  agent: string;
  worktree: string;
  since: number;
}

interface Reserved extends Place {
  id: string;
  lane: string;
  usd: number;
  owner: { pid: number; started: string; host: string };
}

declare module "@bundlebox/core" {
  interface EntryTypes {
    "budget.reserved": Reserved;
    /** `unloggedUsd` is what the attempt cost beyond its transcripts; null when that is not known. */
    "budget.settled": { id: string; unloggedUsd: number | null };
  }
}

export type Reservation = Reserved & {
  order: number;
  settled?: { time: number; unloggedUsd: number | null };
};

export interface Today {
  /** At list prices, for the part that is known. */
  spentUsd: number;
  /** Why that may not be all. */
  unknown: string[];
  /** What attempts in flight may still spend, oldest first. */
  inFlight: { id: string; lane: string; reservedUsd: number }[];
}

export const BUDGET_STREAM = "budget";

const RESERVATIONS: Projection<Reservation, "budget.reserved" | "budget.settled"> = {
  name: "reservations",
  version: 1,
  types: ["budget.reserved", "budget.settled"],
  apply(rows, { type, data, time, seq }) {
    const row = rows.get(data.id);
    if (type === "budget.reserved") rows.set(data.id, { ...data, order: seq });
    else if (row)
      rows.set(data.id, { ...row, settled: { time: Date.parse(time), unloggedUsd: data.unloggedUsd } });
  },
};

export function spendingAt(usage: UsageLedger, { agent, worktree, since }: Place): Spending {
  const isThere = ({ cwd }: Slice): boolean => `${cwd}${path.sep}`.startsWith(`${worktree}${path.sep}`);
  return sumSpending([...usage.slices({ agent, since })].filter(isThere));
}

export function readToday(usage: UsageLedger): Today {
  const since = startOfDay(Date.now());
  const logged = sumSpending(usage.slices({ since }));
  const today: Today = {
    spentUsd: logged.pricedUsd,
    unknown: logged.unpriced.map(noPriceFor),
    inFlight: [],
  };
  for (const reservation of usage.log.project(RESERVATIONS).toSorted((a, b) => a.order - b.order)) {
    const { id, lane, usd, settled } = reservation;
    if (settled && settled.time >= since) {
      if (settled.unloggedUsd === null) today.unknown.push(`the lane ${lane} left no transcript`);
      today.spentUsd += settled.unloggedUsd ?? 0;
    } else if (!settled && isAlive(reservation.owner)) {
      const reservedUsd = Math.max(0, usd - spendingAt(usage, reservation).pricedUsd);
      today.inFlight.push({ id, lane, reservedUsd });
    }
  }
  return today;
}

export function reservedBy(inFlight: Today["inFlight"]): number {
  return inFlight.reduce((sum, { reservedUsd }) => sum + reservedUsd, 0);
}

export function noPriceFor(model: string): string {
  return `the model ${model} has no price; give it one under tokens.prices`;
}

export function thisProcess(): Reservation["owner"] {
  return { pid: process.pid, started: startTimeOf(process.pid) ?? "", host: os.hostname() };
}

function isAlive({ pid, started, host }: Reservation["owner"]): boolean {
  return host === os.hostname() && (startTimeOf(pid) ?? null) === started;
}

export function reservationId({ job, number }: AttemptRequest): string {
  return `${job.tag}${number}`;
}
