import { suggest, UserError } from "@bundlebox/core";
import { type Columns, quoted, typeOf } from "./source.ts";

export interface Aggregate {
  fn: string;
  col?: string;
}

/** `#` stands for the column. */
const FUNCTIONS: Record<string, string> = {
  count: "count(#)",
  distinct: "count(DISTINCT #)",
  min: "min(#)",
  max: "max(#)",
  sum: "total(#)",
  mean: "avg(#)",
  median: "percentile(#, 50)",
  p90: "percentile(#, 90)",
  p95: "percentile(#, 95)",
  p99: "percentile(#, 99)",
};

export const FUNCTION_NAMES = Object.keys(FUNCTIONS);

export function aggregateOf(
  columns: Columns,
  { fn, col }: Aggregate,
): { sql: string; type: Columns[string] } {
  const template = Object.hasOwn(FUNCTIONS, fn) && FUNCTIONS[fn];
  if (!template) throw new UserError(`There is no function "${fn}".`, suggest(fn, FUNCTION_NAMES));
  if (col === undefined) {
    if (fn === "count") return { sql: "count(*)", type: "number" };
    throw new UserError(`"${fn}" needs a column.`, `Name one of ${Object.keys(columns).join(", ")}.`);
  }
  const [type, column] = [typeOf(columns, col), quoted(col)];
  const sql = template.replace("#", () => column);
  if (fn === "count" || fn === "distinct") return { sql, type: "number" };
  if (type !== "number" && fn !== "min" && fn !== "max")
    throw new UserError(
      `"${fn}" needs numbers, and ${col} holds ${type}.`,
      "Use count, distinct, min or max.",
    );
  // SQL would pass over an unknown value, and so give part of a total as the whole.
  return { sql: `iif(count(${column}) = count(*), ${sql}, NULL)`, type };
}
