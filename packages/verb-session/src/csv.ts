import type { Session, Spending } from "@bundlebox/lib-usage";
import { stringify } from "csv-stringify/sync";
import type { Group } from "./groups.ts";
import type { Run } from "./runs.ts";

const rounded = (usd: number | null): number | null => (usd === null ? null : Number(usd.toFixed(6)));

function spendingColumns({ replies, used, costUsd }: Spending): object {
  const { input, cacheRead: cache_read, cacheWrite: cache_write, output } = used;
  return { replies, input, cache_read, cache_write, output, cost_usd: rounded(costUsd) };
}

/** A cell that a spreadsheet would run as a formula gets a leading apostrophe. */
function csvOf(columns: string[], rows: object[]): string {
  const all = [...columns, "replies", "input", "cache_read", "cache_write", "output", "cost_usd"];
  return stringify(rows, {
    header: true,
    columns: all,
    escape_formulas: true,
    cast: { boolean: String },
  }).slice(0, -1);
}

export function sessionsCsv(sessions: Session[]): string {
  return csvOf(
    ["id", "agent", "project", "cwd", "started", "ended", "models", "has_transcript"],
    sessions.map((each) => ({
      ...each,
      models: each.models.join(", "),
      has_transcript: each.hasTranscript,
      ...spendingColumns(each),
    })),
  );
}

export function groupsCsv(by: string, groups: (Group & Partial<Run>)[]): string {
  return csvOf(
    [by, "sessions", ...(by === "run" ? ["lanes", "proven", "cost_per_proven_usd"] : [])],
    groups.map((each) => ({
      ...each,
      [by]: each.key,
      cost_per_proven_usd: rounded(each.costPerProvenUsd ?? null),
      ...spendingColumns(each),
    })),
  );
}
