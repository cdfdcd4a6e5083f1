import type { Host, Unit } from "@bundlebox/core";
import { hasStarted, type LaneReport, laneRecords, reportOf } from "@bundlebox/lib-lane";

export const REASONS = {
  asked: "A person asked for this.",
  exhausted: "What can be done without a model has been tried, and did not close it.",
  assist: "The work is under way and needs help with this one part.",
  complete: "The work has been started. Finish it.",
};

export interface Call {
  id: string;
  reason: keyof typeof REASONS;
  base: string;
  unit: Unit;
}

declare module "@bundlebox/core" {
  interface EntryTypes {
    "bridge.drafted": Call;
    "bridge.routed": { id: string; runId: string };
  }
}

export interface CallRecord extends Call {
  time: string;
  state: "drafted" | "refused" | "sent" | "done";
  lane: LaneReport | null;
}

export function streamOf({ root, mainRoot }: Host): string {
  return `bridge:${root === mainRoot ? "." : root}`;
}

/** Oldest first. A call's state is its lane's, so the two cannot disagree. */
export function listCalls(host: Host): CallRecord[] {
  const started = laneRecords(host).filter(hasStarted);
  const stream = streamOf(host);
  const routes = host.ledger.read({ stream, types: ["bridge.routed"] }).map(({ data }) => data);
  return host.ledger.read({ stream, types: ["bridge.drafted"] }).map(({ data, time }) => {
    const record = started.findLast(({ runId }) =>
      routes.some((route) => route.id === data.id && route.runId === runId),
    );
    const lane = record ? reportOf(record) : null;
    return { ...data, time, state: stateOf(lane), lane };
  });
}

function stateOf(lane: LaneReport | null): CallRecord["state"] {
  if (!lane) return "drafted";
  if (lane.status === "interrupted" && lane.attempts === 0) return "refused";
  return lane.status === "running" || lane.status === "interrupted" ? "sent" : "done";
}
