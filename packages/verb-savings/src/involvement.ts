import type { Host } from "@bundlebox/core";
import { findPlan, laneRecords } from "@bundlebox/lib-lane";
import type { SessionFacts } from "./estimate.ts";

/** What this project's ledger says that bundlebox did in a session; nothing if it had no part in it. */
export function involvementOf(
  host: Host,
): (agent: string, session: string) => Omit<SessionFacts, "activity"> | undefined {
  host.ledger.require("readable");
  const lanes = new Map(
    laneRecords(host).flatMap((lane) =>
      lane.attempts.map(({ agent, sessionId }) => [`${agent} ${sessionId}`, lane]),
    ),
  );
  const probes = new Map(host.ledger.read({ types: ["agent.probed"] }).map(({ data }) => [data.agent, data]));
  return (agent, session) => {
    const entries = host.ledger
      .read({ stream: `session:${session}`, types: ["agent.started", "agent.answered"] })
      .filter(({ data }) => data.agent === agent);
    const record = lanes.get(`${agent} ${session}`);
    const planned = record && findPlan(host, record.runId).lanes.find(({ id }) => id === record.id);
    // The bare arm of a benchmark has a lane, and no unit that we packed.
    const lane = planned?.units.length ? { brief: planned.prompt, start: probes.get(agent) } : undefined;
    if (entries.length === 0 && !lane) return undefined;
    const answers = entries.flatMap(({ type, data }) => (type === "agent.answered" ? data : []));
    return {
      isWired: entries.length > 0,
      answers: answers.toSorted((a, b) => a.at.localeCompare(b.at)),
      lane,
    };
  };
}
