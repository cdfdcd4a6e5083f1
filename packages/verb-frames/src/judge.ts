import { type Frame, type Host, isUserError, messageOf, type Severity, UserError } from "@bundlebox/core";
import { maskData } from "@bundlebox/lib-secrets";
import { count } from "@bundlebox/lib-text";
import { type Eval, fileOf, readEval } from "./eval-file.ts";
import { type Comparison, type Filter, SYMBOLS } from "./filter.ts";
import { asText, textOf } from "./format.ts";
import { answer, measure } from "./query.ts";
import { loadFrame, type Rows, type Source, withSource } from "./source.ts";

export interface Judged {
  id: string;
  file: string;
  state: "held" | "red" | "skipped" | "error";
  value: number | null;
  summary: string;
  /** These are set on a red one. */
  severity?: Severity;
  why?: string;
  evidence?: string;
}

const EVIDENCE_ROWS = 10;
const HOLDS: Record<Comparison, [words: string, holds: (value: number, limit: number) => boolean]> = {
  eq: ["exactly", (value, limit) => value === limit],
  ne: ["other than", (value, limit) => value !== limit],
  gt: ["over", (value, limit) => value > limit],
  gte: ["at least", (value, limit) => value >= limit],
  lt: ["under", (value, limit) => value < limit],
  lte: ["at most", (value, limit) => value <= limit],
};

/** A fault in one eval is its result, so the others still run. */
export async function judge(
  host: Host,
  name: string,
  rowsOf: (frame: Frame, source: string) => Promise<Rows>,
): Promise<Judged> {
  const file = fileOf(name);
  try {
    const written = await readEval(host, name);
    const frame = await loadFrame(host, written.source);
    const result = withSource(written.source, frame.columns, await rowsOf(frame, written.source), (source) =>
      verdictOf(source, written),
    );
    return maskData({ id: written.id ?? name, file, ...result });
  } catch (error) {
    const summary = isUserError(error) ? `${error.message} ${error.fix}` : messageOf(error);
    return maskData({ id: name, file, state: "error", value: null, summary });
  }
}

function verdictOf(source: Source, written: Eval): Omit<Judged, "id" | "file"> {
  const { where, metric, threshold, severity, why, empty, evidence_cols: cols } = written;
  const comparison = SYMBOLS[threshold.op] ?? (threshold.op as Comparison);
  const [words, holds] = HOLDS[comparison];
  const isCeiling = comparison === "lt" || comparison === "lte";
  const sort = metric.col ? [{ column: metric.col, isDescending: isCeiling }] : [];
  const matching = answer(source, { where, cols, sort, limit: EVIDENCE_ROWS });
  const { label, value: measured, undecided } = metricOf(source, written);
  const skipped = (summary: string): ReturnType<typeof verdictOf> => ({
    state: "skipped",
    value: null,
    summary,
  });

  if (matching.total + undecided === 0 && empty === "skip")
    return skipped(`No row of ${source.name} matches.`);
  const value = matching.total === 0 ? 0 : measured;
  if (value === null) return skipped(`${label} is unknown: a value is unknown, or the divisor is 0.`);
  const summary = `${label} is ${textOf(value)}, and must be ${words} ${textOf(threshold.value)}.`;
  const isHeld = holds(value, threshold.value);
  // More rows can only raise a count, so one that is already too high stays so.
  const isBeyondDoubt = !isHeld && metric.fn === "count" && isCeiling;
  if (undecided > 0 && !isBeyondDoubt)
    return skipped(`A compared value is unknown in ${count(undecided, "row")}.`);
  if (isHeld) return { state: "held", value, summary };
  const rows = matching.total > 0 ? `\n${count(matching.total, "row")} matched:\n${asText(matching)}` : "";
  return { state: "red", value, summary, severity, why, evidence: summary + rows };
}

function metricOf(
  source: Source,
  { where, metric }: Eval,
): { label: string; value: number | null; undecided: number } {
  const { fn, col, num, den = [] } = metric;
  const undecidedBy = (filters: Filter[]): number =>
    answer(source, { where: [...where, ...filters], limit: 0 }).undecided;
  if (num === undefined) {
    if (col && /^m(?:in|ax)$/.test(fn) && source.columns[col] && source.columns[col] !== "number")
      throw new UserError(
        `A threshold needs numbers, and ${col} holds ${source.columns[col]}.`,
        "Filter on it, and count.",
      );
    const label = `The ${fn === "distinct" ? "distinct count" : fn} of ${col ? `${col} in ` : ""}${source.name}`;
    return { label, value: measure(source, where, { fn, col }) as number | null, undecided: undecidedBy([]) };
  }
  const [above, below] = [num, den].map((term) =>
    typeof term === "string"
      ? measure(source, where, { fn: "sum", col: term })
      : measure(source, [...where, ...term], { fn: "count" }),
  );
  return {
    label: `The ratio in ${source.name}`,
    value: above === null || !below ? null : Number(above) / Number(below),
    undecided: Math.max(...[num, den].map((term) => undecidedBy(typeof term === "string" ? [] : term))),
  };
}
