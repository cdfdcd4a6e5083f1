import path from "node:path";
import type { Activity, Command, Host } from "@bundlebox/core";
import {
  addSpending,
  noSpending,
  parseSince,
  type Session,
  totalTokens,
  type UsageLedger,
  withUsage,
} from "@bundlebox/lib-usage";
import { type Cut, cutsIn } from "./cuts.ts";
import { addGain, type Case, GOES_BACK } from "./gain.ts";
import { render, type Replayed } from "./replay-report.ts";

const input = {
  since: {
    type: "string",
    default: "30d",
    summary: "Only sessions active since then: a span such as 7d, or a date",
  },
  limit: { type: "integer", min: 1, default: 50, summary: "The most sessions to replay, newest first" },
  all: { type: "boolean", default: false, summary: "Sessions in every project" },
} as const;

const command: Command<typeof input, Replayed> = {
  effect: "read",
  input,

  run({ since, limit, all }, host) {
    const filter = { since: parseSince(since), project: all ? undefined : { root: host.mainRoot } };
    return withUsage(host, (usage) => replay(host, usage, usage.sessions(filter), limit));
  },

  render,
  next: ({ gain }) => (gain ? "sieve status" : "sieve replay --all --since 90d"),
};

async function replay(
  host: Host,
  usage: UsageLedger,
  candidates: Session[],
  limit: number,
): Promise<Replayed> {
  const sessions = { replayed: 0, unsupported: 0, unreadable: 0 };
  const gain = {
    never: { tokens: 0, usd: 0 },
    whenMissed: { tokens: 0, usd: 0 },
    always: { tokens: 0, usd: 0 },
  };
  const tools = new Map<string, Replayed["tools"][number]>();
  const spent = noSpending();
  const spill = path.join(host.mainRoot, ".bundlebox/var/sieve/0123456789abcdef.txt");
  let outputs = 0;

  for (const { agent, id } of candidates) {
    if (sessions.replayed === limit) break;
    host.signal.throwIfAborted();
    const hasHooks = host.list("adapters").some(({ name, events }) => name === agent && events);
    const canReplace = hasHooks ? (await host.load("adapters", agent, "events")).canReplace : undefined;
    const activity = canReplace && (await usage.activityOrWarn(agent, id));
    sessions[activity ? "replayed" : canReplace ? "unreadable" : "unsupported"]++;
    if (!activity) continue;

    for (const slice of usage.slices({ agent, session: id })) addSpending(spent, slice);
    outputs += activity.filter(({ type }) => type === "tool-result").length;
    for (const context of contextsOf(activity)) {
      const cuts = cutsIn(context, { settings: host.config.sieve, spill, canReplace });
      for (const [name, goesBack] of Object.entries(GOES_BACK))
        addGain(gain[name as Case], context, cuts, goesBack, usage.prices());
      for (const cut of cuts.values()) addCut(tools, cut);
    }
  }
  const isKnown = sessions.replayed > 0;
  return {
    sessions,
    outputs,
    tools: [...tools.values()].toSorted((a, b) => b.before - b.after - (a.before - a.after)),
    billed: isKnown ? { tokens: totalTokens(spent.used), usd: spent.costUsd } : null,
    gain: isKnown ? gain : null,
  };
}

function addCut(tools: Map<string, Replayed["tools"][number]>, { tool, isMissed, before, after }: Cut): void {
  const sum = tools.get(tool) ?? { tool, cuts: 0, missed: 0, before: 0, after: 0 };
  tools.set(tool, sum);
  sum.cuts++;
  sum.missed += Number(isMissed);
  sum.before += before;
  sum.after += after;
}

function contextsOf(activity: Activity[]): Activity[][] {
  const actors = new Set(activity.map(({ actor }) => actor));
  return [...actors].map((each) => activity.filter(({ actor }) => actor === each));
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "sieve replay": typeof command;
  }
}
