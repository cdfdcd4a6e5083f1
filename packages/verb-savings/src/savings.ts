import { type Command, type Host, UserError } from "@bundlebox/core";
import { count, table } from "@bundlebox/lib-text";
import {
  addSpending,
  dollars,
  noSpending,
  parseSince,
  type Session,
  totalTokens,
  withUsage,
} from "@bundlebox/lib-usage";
import { type Range, sumRanges } from "./amounts.ts";
import { estimate, PARTS, type Parts } from "./estimate.ts";
import { describeTokens, describeUsd } from "./format.ts";
import { involvementOf } from "./involvement.ts";

const input = {
  session: { type: "string", positional: true, summary: "One session's id, or its start" },
  since: {
    type: "string",
    default: "30d",
    summary: 'Without an id, sessions active since then: "today", 7d, 2026-03-10',
  },
} as const;

const LABELS: Record<keyof Parts, string> = {
  wiring: "Instructions, skills and tools",
  maps: "Maps and notes",
  guards: "Guards",
  sieve: "Sieve",
  briefs: "Lanes' briefs",
  lean: "Lanes' lean start",
};

interface Savings {
  /** The sessions in which bundlebox had a part, and that could be read. */
  sessions: number;
  /** Those whose transcripts are gone or damaged. */
  unknownSessions: number;
  /** Lanes' sessions whose agent has not been probed, so that the lean start counts for nothing. */
  unprobedSessions: number;
  measured: Pick<Session, "used" | "costUsd" | "cacheDiscountUsd">;
  /** Null when no session could be read. */
  estimated: (Range & { parts: Parts; summary: string }) | null;
}

const command: Command<typeof input, Savings> = {
  effect: "read",
  input,

  run({ session: id, since }, host) {
    const filter = id ? { sessionPrefix: id.trim() } : { since: parseSince(since) };
    const involvement = involvementOf(host);
    return withUsage(host, async (usage) => {
      const starting = usage.sessions(filter);
      const exact = starting.filter((session) => session.id === id);
      const found = exact.length > 0 ? exact : starting;
      if (id && found.length === 0) throw noSession(host, id);
      const spent = noSpending();
      const all: Parts[] = [];
      let [unknownSessions, unprobedSessions] = [0, 0];
      for (const { agent, id: session } of found) {
        const facts = involvement(agent, session);
        if (!facts) continue;
        const activity = await usage.activityOrWarn(agent, session);
        if (!activity) {
          unknownSessions++;
          continue;
        }
        if (facts.lane && !facts.lane.start) unprobedSessions++;
        all.push(estimate({ ...facts, activity }, usage.prices()));
        for (const slice of usage.slices({ agent, session })) addSpending(spent, slice);
      }
      const { used, costUsd, cacheDiscountUsd } = spent;
      return {
        sessions: all.length,
        unknownSessions,
        unprobedSessions,
        measured: { used, costUsd, cacheDiscountUsd },
        estimated: all.length > 0 ? totalOf(all) : null,
      };
    });
  },

  render({ sessions, unknownSessions, unprobedSessions, measured, estimated }, view) {
    const notes = [
      unknownSessions > 0 && `Unknown for ${count(unknownSessions, "session")} with no transcript to read.`,
      unprobedSessions > 0 &&
        `The lean start of ${count(unprobedSessions, "lane session")} is unknown and left out; "tokens profile --probe" measures it.`,
    ].flatMap((note) => (note ? view.warn(note) : []));
    if (!estimated) return notes.join("\n") || "bundlebox has had no part in these sessions.";
    const { costUsd, cacheDiscountUsd } = measured;
    const rows = PARTS.map((part) => [LABELS[part], estimated.parts[part]] as const)
      .filter(([, { low, high }]) => low.tokens !== 0 || high.tokens !== 0)
      .concat([[view.bold("Net"), estimated]])
      .map(([label, range]) => [label, describeTokens(range), describeUsd(range) ?? "unknown"]);
    return [
      `Measured: ${count(sessions, "session")} used ${count(totalTokens(measured.used), "token")}${costUsd === null ? "" : `, for ${dollars(costUsd)}`}.`,
      ...(cacheDiscountUsd > 0
        ? [`The provider's cache took ${dollars(cacheDiscountUsd)} off. That is not bundlebox's doing.`]
        : []),
      "",
      table([["Estimated; + is saved", "Tokens", "At list prices"].map((cell) => view.dim(cell)), ...rows]),
      ...notes,
    ].join("\n");
  },
  next: ({ estimated }) => (estimated ? "bench ab --help" : "wire"),
};

function totalOf(all: Parts[]): Savings["estimated"] {
  const parts = Object.fromEntries(
    PARTS.map((part) => [part, rounded(sumRanges(all.map((each) => each[part])))]),
  ) as Parts;
  const net = sumRanges(Object.values(parts));
  const usd = describeUsd(net);
  return { ...net, parts, summary: `${describeTokens(net)} tokens${usd ? `, ${usd}` : ""}` };
}

function rounded({ low, high }: Range): Range {
  return {
    low: { ...low, tokens: Math.floor(low.tokens) },
    high: { ...high, tokens: Math.ceil(high.tokens) + 0 },
  };
}

function noSession({ bin }: Host, id: string): UserError {
  return new UserError(`There is no session "${id}".`, `"${bin} session list" lists them.`);
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    savings: typeof command;
  }
}
