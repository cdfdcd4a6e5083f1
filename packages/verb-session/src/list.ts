import { type Command, type Host, type InputOf, UserError } from "@bundlebox/core";
import { type Filter, parseSince, sumSpending, type UsageLedger, withUsage } from "@bundlebox/lib-usage";
import { caveats } from "./format.ts";
import { groupsOf } from "./groups.ts";
import { type Listing, render, type Rows, ROWS_SHOWN } from "./listing.ts";
import { AGENT_INPUT, checkedAgent, hasLedger, slicesHere } from "./scope.ts";

const input = {
  all: { type: "boolean", default: false, summary: "Every project's sessions, not only this one's" },
  by: {
    type: "string",
    choices: ["day", "model", "project", "agent", "run"],
    summary: "Sum the sessions by this",
  },
  since: { type: "string", summary: 'Count replies from this time on: "today", 7d, 2026-03-10' },
  until: { type: "string", summary: "Count replies before this time" },
  agent: AGENT_INPUT,
  limit: {
    type: "integer",
    min: 1,
    summary: `The most rows to give; a table shows ${ROWS_SHOWN} without it`,
  },
  csv: { type: "boolean", default: false, summary: "Print CSV" },
} as const;

const command: Command<typeof input, Listing> = {
  effect: "read",
  input,

  run({ by, since, until, agent, limit, csv, ...given }, host) {
    if (by === "run" && given.all)
      throw new UserError(
        "Runs are known only to their own project.",
        "Leave out --all, or point --cwd at that project.",
      );
    const all = given.all || by === "project";
    const filter = {
      since: since === undefined ? undefined : parseSince(since),
      until: until === undefined ? undefined : parseSince(until, "--until"),
      agent: checkedAgent(host, agent),
    };
    return withUsage(host, async (usage, { unreadableLines, unreadableFiles }) => {
      const rows = await rowsOf(host, usage, filter, { by, all });
      const [sessions, groups] = [rows.sessions?.slice(0, limit), rows.groups?.slice(0, limit)];
      const listing = {
        sessions,
        groups,
        total: rows.total,
        by,
        all,
        limit,
        pricesDate: usage.prices().date,
        unreadableLines,
        unreadableFiles,
      };
      if (!csv) return listing;
      const { groupsCsv, sessionsCsv } = await import("./csv.ts");
      for (const text of caveats(rows.total, unreadableLines)) host.notify({ type: "warning", text });
      return { ...listing, csv: by ? groupsCsv(by, groups ?? []) : sessionsCsv(sessions ?? []) };
    });
  },

  render,
  next({ csv, total, all, by, sessions }) {
    if (csv !== undefined) return undefined;
    if (total.rows === 0) return all || by === "run" ? undefined : "session list --all";
    return sessions ? "session <id>" : "session list";
  },
};

async function rowsOf(
  host: Host,
  usage: UsageLedger,
  filter: Filter,
  { by, all }: Pick<InputOf<typeof input>, "by" | "all">,
): Promise<Rows> {
  if (by === "run") {
    const { proofOf, runsOf } = await import("./runs.ts");
    const groups = hasLedger(host) ? runsOf(host, usage, filter) : [];
    const sum = (key: "lanes" | "proven"): number => groups.reduce((total, run) => total + run[key], 0);
    const spent = sumSpending(groups);
    return {
      groups,
      total: { rows: groups.length, ...spent, ...proofOf(sum("lanes"), sum("proven"), spent) },
    };
  }
  const slices = all ? usage.slices(filter) : slicesHere(host, usage, filter);
  if (by) {
    const groups = groupsOf(slices, by);
    return { groups, total: { rows: groups.length, ...sumSpending(groups) } };
  }
  const sessions = usage.sessionsOf(slices);
  return { sessions, total: { rows: sessions.length, ...sumSpending(sessions) } };
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "session list": typeof command;
  }
}
