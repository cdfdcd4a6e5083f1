import { type Host, type InputOf, suggest, UserError } from "@bundlebox/core";
import { SINCE_INPUT } from "@bundlebox/lib-activity";
import { type Filter, parseSince, type UsageLedger, withUsage } from "@bundlebox/lib-usage";
import { noTallies, observe, type Tallies } from "./observe.ts";

// oxlint-disable-next-line unicorn/require-module-specifiers -- for the type of its ledger entries
export type {} from "@bundlebox/lib-hook";

export const input = {
  ...SINCE_INPUT,
  agent: { type: "string", summary: "Only this agent's sessions" },
} as const;

export interface AgentSurvey {
  agent: string;
  /** Null when `wire` is not installed to say. */
  isWired: boolean | null;
  /** Sessions, or null for an agent whose transcripts cannot be read. */
  sessions: { observed: number; unwired: number; unobservable: number } | null;
}

export interface Survey {
  agents: AgentSurvey[];
  sessions: { id: string; agent: string; ended: string; parts: Tallies }[];
  total: Tallies;
}

/** A session counts only if it is known to have been wired: one that was offered nothing has declined nothing. */
export async function survey(host: Host, given: InputOf<typeof input>): Promise<Survey> {
  const since = parseSince(given.since);
  const adapters = host.list("adapters");
  const names = adapters.map(({ name }) => name);
  if (given.agent && !names.includes(given.agent))
    throw new UserError(`There is no agent "${given.agent}".`, suggest(given.agent, names));

  host.ledger.require("readable");
  const status = (await host.callIfPresent("wire status")) as
    | "unknown"
    | { wired: { agent: string; since?: string }[] };
  const wired = status === "unknown" ? [] : status.wired;
  const answered = new Set(
    host.ledger.read({ types: ["agent.answered"] }).map(({ data }) => `${data.agent} ${data.session}`),
  );
  const lanes = new Set(
    host.ledger.read({ types: ["attempt.finished"] }).map(({ data }) => data.attempt.sessionId),
  );
  const offer = { bin: host.bin, tools: host.list("tools") };
  const result: Survey = { agents: [], sessions: [], total: noTallies() };

  await withUsage(host, async (usage) => {
    const all = usage
      .sessions({ since, project: { root: host.mainRoot } })
      .filter(({ id }) => !lanes.has(id));
    const chosen = adapters.filter(({ name }) => name === (given.agent ?? name));
    for (const { name: agent, transcripts } of chosen) {
      const wirings = wired.filter((each) => each.agent === agent);
      const counts = { observed: 0, unwired: 0, unobservable: 0 };
      const own = all.filter((session) => session.agent === agent);
      for (const { id, ended } of own) {
        host.signal.throwIfAborted();
        if (!answered.has(`${agent} ${id}`) && !beganWired(usage, { agent, session: id }, wirings)) {
          counts.unwired++;
          continue;
        }
        const activity = await usage.activityOrWarn(agent, id);
        counts[activity ? "observed" : "unobservable"]++;
        if (!activity) continue;
        const parts = noTallies();
        observe(activity, offer, [parts, result.total]);
        result.sessions.push({ id, agent, ended, parts });
      }
      const isWired = status === "unknown" ? null : wirings.length > 0;
      if (isWired || own.length > 0)
        result.agents.push({ agent, isWired, sessions: transcripts ? counts : null });
    }
  });
  result.sessions.sort((a, b) => Date.parse(b.ended) - Date.parse(a.ended));
  return result;
}

/** An agent loads its wiring when it starts, which may have been before the span that is asked about. */
function beganWired(usage: UsageLedger, session: Filter, wirings: { since?: string }[]): boolean {
  return wirings.some(({ since }) => since && since <= (usage.sessions(session)[0]?.started ?? ""));
}
