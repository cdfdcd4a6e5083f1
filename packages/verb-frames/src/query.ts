// Names are checked against the source's columns and values are bound, so nothing that a user writes is ever SQL.
import { UserError } from "@bundlebox/core";
import { type Aggregate, aggregateOf } from "./aggregate.ts";
import { conditionOf, type Filter } from "./filter.ts";
import { type Columns, quoted, type Row, type Source, typeOf, type Value } from "./source.ts";

export interface Query {
  where: Filter[];
  group?: string[];
  aggregates?: [name: string, aggregate: Aggregate][];
  sort?: { column: string; isDescending: boolean }[];
  cols?: string[];
  limit?: number;
}

export interface Answer {
  columns: Columns;
  rows: Row[];
  /** The rows of the answer, whatever the limit. */
  total: number;
  /** The source's rows that were left out only because a compared value is unknown. */
  undecided: number;
}

export function answer(
  source: Source,
  { where, group = [], aggregates = [], sort = [], cols = [], limit = -1 }: Query,
): Answer {
  const { sql: condition, values } = conditionOf(source.columns, where);
  const isSummary = group.length + aggregates.length > 0;
  const made: typeof aggregates =
    isSummary && aggregates.length === 0 ? [["count", { fn: "count" }]] : aggregates;
  const selected = [
    ...(isSummary ? group : Object.keys(source.columns)).map((name) => ({
      name,
      sql: quoted(name),
      type: typeOf(source.columns, name),
    })),
    ...made.map(([name, aggregate]) => ({ name, ...aggregateOf(source.columns, aggregate) })),
  ];
  const twice = selected.find(
    ({ name }, at) => selected.findIndex((other) => other.name.toLowerCase() === name.toLowerCase()) < at,
  );
  if (twice) throw new UserError(`Two columns are named "${twice.name}".`, "Give each a name of its own.");

  const all: Columns = Object.fromEntries(selected.map(({ name, type }) => [name, type]));
  const columns = cols.length > 0 ? Object.fromEntries(cols.map((name) => [name, typeOf(all, name)])) : all;
  for (const { column } of sort) typeOf(all, column);
  const grouping = group.length > 0 ? `GROUP BY ${group.map(quoted).join()}` : "";
  const table = `(SELECT ${selected.map(({ name, sql }) => `${sql} AS ${quoted(name)}`).join()} FROM frame WHERE ${condition} ${grouping})`;
  const order = sort.map(
    ({ column, isDescending }) => `${quoted(column)} ${isDescending ? "DESC" : "ASC"} NULLS LAST`,
  );

  const select = (sql: string, ...more: Value[]): Row[] =>
    source.database.prepare(sql).all(...values, ...more) as Row[];
  const countOf = (from: string): number =>
    Number(select(`SELECT count(*) AS amount FROM ${from}`)[0]?.amount);
  const sorting = order.length > 0 ? `ORDER BY ${order.join()}` : "";
  return {
    columns,
    rows: select(
      `SELECT ${Object.keys(columns).map(quoted).join()} FROM ${table} ${sorting} LIMIT ?`,
      limit,
    ).map((row) => ({ ...row })),
    total: countOf(table),
    undecided: countOf(`frame WHERE (${condition}) IS NULL`),
  };
}

export function measure(source: Source, where: Filter[], aggregate: Aggregate): Value {
  return answer(source, { where, aggregates: [["value", aggregate]] }).rows[0]?.value ?? null;
}

/** The least, middle and greatest of each column's known values. */
export function describe(source: Source, { where, cols = [] }: Query): Answer {
  const { total, undecided } = answer(source, { where, limit: 0 });
  const rows = (cols.length > 0 ? cols : Object.keys(source.columns)).map((col): Row => {
    const type = typeOf(source.columns, col);
    const of = (fn: string): Value => measure(source, [...where, [col, "known"]], { fn, col });
    const [min, max] = type === "text" ? ["", ""] : [of("min"), of("max")];
    const [median, mean] = type === "number" ? [of("median"), of("mean")] : ["", ""];
    return {
      column: col,
      unknown: total - Number(of("count")),
      distinct: of("distinct"),
      min,
      median,
      mean,
      max,
    };
  });
  const columns: Columns = {
    column: "text",
    unknown: "number",
    distinct: "number",
    min: "text",
    median: "text",
    mean: "text",
    max: "text",
  };
  return { columns, rows, total: rows.length, undecided };
}
