import type { View } from "@bundlebox/core";
import { number, table } from "@bundlebox/lib-text";
import { dollars, type Reading, type Session, type Spending } from "@bundlebox/lib-usage";
import { alignRight, caveats, localTime, SPENDING_HEADINGS, spendingCells } from "./format.ts";
import type { Group } from "./groups.ts";
import type { Proof } from "./runs.ts";

export const ROWS_SHOWN = 20;
const SHORTEST_ID = 8;

export interface Rows {
  /** Absent with `by`. */
  sessions?: Session[];
  groups?: (Group & Partial<Proof>)[];
  /** Of all rows, whatever the limit. */
  total: Spending & Partial<Proof> & { rows: number };
}

export interface Listing extends Rows {
  by?: string;
  all: boolean;
  limit?: number;
  pricesDate: string;
  unreadableLines: Reading["unreadableLines"];
  unreadableFiles: Reading["unreadableFiles"];
  csv?: string;
}

export function render(listing: Listing, view: View): string {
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
