import { type Command, type Host, type InputOf, UserError, type View } from "@bundlebox/core";
import { number, table } from "@bundlebox/lib-text";
import {
  dollars,
  type Filter,
  parseSince,
  type Reading,
  type Session,
  type Spending,
  type UsageLedger,
  withUsage,
} from "@bundlebox/lib-usage";
import { alignRight, caveats, localTime, SPENDING_HEADINGS, spendingCells } from "./format.ts";
import { type Group, groupsOf, sumOf } from "./groups.ts";
import type { Proof } from "./runs.ts";
import { AGENT_INPUT, checkedAgent, hasLedger, slicesHere } from "./scope.ts";

const ROWS_SHOWN = 20;
const SHORTEST_ID = 8;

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

interface Rows {
  /** Absent with `by`. */
  sessions?: Session[];
  groups?: (Group & Partial<Proof>)[];
  /** Of all rows, whatever the limit. */
  total: Spending & Partial<Proof> & { rows: number };
}

interface Listing extends Rows {
  by?: string;
  all: boolean;
  limit?: number;
  pricesDate: string;
  unreadableLines: Reading["unreadableLines"];
  unreadableFiles: Reading["unreadableFiles"];
  csv?: string;
}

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

  render(listing, view) {
    const { total, by, all, limit = ROWS_SHOWN } = listing;
    if (listing.csv !== undefined) return listing.csv;
    const warnings = caveats(total, listing.unreadableLines).map((text) => view.warn(text));
    if (total.rows === 0)
      return [
        by === "run" ? "No run was found." : `No session was found${all ? "" : " for this project"}.`,
        ...warnings,
      ].join("\n");
    const isAnyGone = listing.sessions?.slice(0, limit).some(({ hasTranscript }) => !hasTranscript);
    const notes = [
      total.rows > limit && `The total is of all ${number(total.rows)} rows; --limit shows more of them.`,
      isAnyGone && "* Its transcript is gone; the ledger kept its counts.",
      `Tokens are measured. Costs are at list prices of ${listing.pricesDate}, whatever your plan bills.`,
    ].flatMap((text) => (text ? view.dim(text) : []));
    const drawn = by ? groupTable(listing, limit) : sessionTable(listing, limit);
    return `${emphasised(drawn, view)}\n\n${[...warnings, ...notes].join("\n")}`;
  },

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
    const spent = sumOf(groups);
    return {
      groups,
      total: { rows: groups.length, ...spent, ...proofOf(sum("lanes"), sum("proven"), spent) },
    };
  }
  const slices = all ? usage.slices(filter) : slicesHere(host, usage, filter);
  if (by) {
    const groups = groupsOf(slices, by);
    return { groups, total: { rows: groups.length, ...sumOf(groups) } };
  }
  const sessions = usage.sessionsOf(slices);
  return { sessions, total: { rows: sessions.length, ...sumOf(sessions) } };
}

function sessionTable({ sessions = [], total, all }: Listing, limit: number): string[][] {
  // Ids that are made from the time start alike.
  const shortId = (id: string): string => {
    const others = sessions.filter(
      (other) => other.id !== id && other.id.startsWith(id.slice(0, SHORTEST_ID)),
    );
    let length = SHORTEST_ID;
    while (length < id.length && others.some((other) => other.id.startsWith(id.slice(0, length)))) length++;
    return id.slice(0, length);
  };
  const rows = sessions
    .slice(0, limit)
    .map((each) => [
      shortId(each.id) + (each.hasTranscript ? "" : "*"),
      each.agent,
      localTime(each.ended),
      ...spendingCells(each),
      all ? (each.project ?? "unknown") : "",
    ]);
  const headings = ["Session", "Agent", "Last reply", ...SPENDING_HEADINGS, all ? "Project" : ""];
  return alignRight([headings, ...rows, ["Total", "", "", ...spendingCells(total), ""]], 3, 8);
}

function groupTable({ groups = [], total, by = "" }: Listing, limit: number): string[][] {
  const proofCells = ({ lanes, proven, costPerProvenUsd: usd }: Partial<Proof>): string[] =>
    lanes === undefined
      ? []
      : [
          `${proven} of ${lanes}`,
          typeof usd === "number" ? dollars(usd) : proven ? "unknown" : "none proven",
        ];
  const rows = groups
    .slice(0, limit)
    .map((each) => [each.key, number(each.sessions), ...spendingCells(each), ...proofCells(each)]);
  const headings = [
    by.replace(/^./, (first) => first.toUpperCase()),
    "Sessions",
    ...SPENDING_HEADINGS,
    ...(by === "run" ? ["Proven", "Per proven lane"] : []),
  ];
  return alignRight([headings, ...rows, ["Total", "", ...spendingCells(total), ...proofCells(total)]], 1);
}

function emphasised(rows: string[][], view: View): string {
  return table(
    rows.map((row, at) =>
      row.map((cell) => (at === 0 ? view.dim(cell) : at === rows.length - 1 ? view.bold(cell) : cell)),
    ),
  );
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "session list": typeof command;
  }
}
