import type { Host } from "@bundlebox/core";
import { type Reading, type Session, type Slice, withUsage } from "@bundlebox/lib-usage";
import { slicesHere } from "./scope.ts";

export interface Snapshot {
  slices: Slice[];
  sessions: Session[];
  pricesDate: string;
  reading: Reading;
}

const underWay = new WeakMap<Host, Promise<Snapshot>>();

/** This project's usage. Panels that ask together share one reading. */
export function snapshotOf(host: Host): Promise<Snapshot> {
  const snapshot =
    underWay.get(host) ??
    withUsage(host, (usage, reading) => {
      const slices = [...slicesHere(host, usage, {})];
      return { slices, sessions: usage.sessionsOf(slices), pricesDate: usage.prices().date, reading };
    }).finally(() => underWay.delete(host));
  underWay.set(host, snapshot);
  return snapshot;
}
