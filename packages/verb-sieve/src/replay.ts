import path from "node:path";
import { type Activity, type Command, type Host, type View } from "@bundlebox/core";
import { count, number, table } from "@bundlebox/lib-text";
import {
  addSpending,
  dollars,
  noSpending,
  parseSince,
  type Session,
  totalTokens,
  type UsageLedger,
  withUsage,
} from "@bundlebox/lib-usage";
import { type Cut, cutsIn } from "./cuts.ts";
import { addGain, type Gain } from "./gain.ts";

const input = {
  since: {
    type: "string",
    default: "30d",
    summary: "Only sessions active since then: a span such as 7d, or a date",
  },
  limit: { type: "integer", min: 1, default: 50, summary: "The most sessions to replay, newest first" },
  all: { type: "boolean", default: false, summary: "Sessions in every project" },
} as const;

/** For which cuts the agent fetches the whole output after all. */
const GOES_BACK = {
  never: () => false,
  whenMissed: ({ isMissed }: Cut) => isMissed,
  always: () => true,
};
type Case = keyof typeof GOES_BACK;

interface Replayed {
  /** `unsupported` ones are of agents where no hook can replace an output. */
  sessions: { replayed: number; unsupported: number; unreadable: number };
  outputs: number;
  /** In estimated tokens, each output counted once. */
  tools: { tool: string; cuts: number; missed: number; before: number; after: number }[];
  /** Measured, over the replayed sessions. Null when there are none, as is `gain`. */
  billed: Gain | null;
  /** Estimated and net, by when the agent goes back. It may be negative. */
  gain: Record<Case, Gain> | null;
}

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
      for (const { tool, isMissed, before, after } of cuts.values()) {
        const sum = tools.get(tool) ?? { cuts: 0, missed: 0, before: 0, after: 0 };
        tools.set(tool, {
          tool,
          cuts: sum.cuts + 1,
          missed: sum.missed + Number(isMissed),
          before: sum.before + before,
          after: sum.after + after,
        });
      }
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

function contextsOf(activity: Activity[]): Activity[][] {
  const actors = new Set(activity.map(({ actor }) => actor));
  return [...actors].map((each) => activity.filter(({ actor }) => actor === each));
}

function render({ sessions, outputs, tools, billed, gain }: Replayed, view: View): string {
  const leftOut = [
    ...(sessions.unsupported > 0
      ? [`Left out: ${count(sessions.unsupported, "session")} of agents where the sieve cannot work.`]
      : []),
    ...(sessions.unreadable > 0
      ? [`Left out: ${count(sessions.unreadable, "session")} with no transcript to read.`]
      : []),
  ];
  if (!gain || !billed) return ["The gain is unknown: there is no session to replay.", ...leftOut].join("\n");
  const cost = billed.usd === null ? "" : `, or ${dollars(billed.usd)}`;
  const lead = [
    `${count(sessions.replayed, "session")} used ${count(billed.tokens, "token")}${cost} (measured).`,
    ...leftOut,
  ].join("\n");
  if (tools.length === 0) return `${lead}\nThe sieve would have cut none of ${count(outputs, "output")}.`;

  const headed = (headings: string[], rows: string[][]): string =>
    table([headings.map((heading) => view.dim(heading)), ...rows]);
  const signed = (value: number, write: (size: number) => string): string =>
    (value < 0 ? "-" : "+") + write(Math.abs(value));
  const row = (label: string, { tokens, usd }: Gain): string[] => [
    label,
    signed(tokens, number),
    usd === null ? "unknown" : signed(usd, dollars),
    usd === null || !billed.usd
      ? "unknown"
      : signed((100 * usd) / billed.usd, (share) => `${share.toFixed(1)}%`),
  ];
  return [
    lead,
    headed(
      ["Tool", "Cuts", "Missed", "Tokens before", "After"],
      tools.map(({ tool, cuts, missed, before, after }) => [
        tool,
        ...[cuts, missed, before, after].map(number),
      ]),
    ),
    headed(
      ["Estimated net gain, if the agent", "Tokens", "Cost", "Of the bill"],
      [
        row("never goes back", gain.never),
        row("goes back for what it missed", gain.whenMissed),
        row("always goes back", gain.always),
      ],
    ),
    "A cut is missed when a later call used a name that only the cut part had shown.",
  ].join("\n\n");
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "sieve replay": typeof command;
  }
}
