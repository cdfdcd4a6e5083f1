import { suggest, UserError } from "@bundlebox/core";
import { parseSince } from "@bundlebox/lib-usage";
import { type Columns, quoted, typeOf, type Value } from "./source.ts";

export type Filter = [column: string, operator: string, value?: string | number | (string | number)[]];

export interface Condition {
  sql: string;
  values: Value[];
}

export const COMPARISONS = { eq: "IS", ne: "IS NOT", gt: ">", gte: ">=", lt: "<", lte: "<=" } as const;
export type Comparison = keyof typeof COMPARISONS;

export const SYMBOLS: Record<string, Comparison> = {
  "==": "eq",
  "!=": "ne",
  ">": "gt",
  ">=": "gte",
  "<": "lt",
  "<=": "lte",
};
const OPERATORS = [...Object.keys(COMPARISONS), "in", "contains", "starts", "known", "unknown"];

/** All of the filters. It is NULL for a row that only an unknown value keeps from being ranked in or out. */
export function conditionOf(columns: Columns, filters: Filter[]): Condition {
  const parts = filters.map((filter) => partOf(columns, filter));
  return {
    sql: parts.map(({ sql }) => sql).join(" AND ") || "1",
    values: parts.flatMap(({ values }) => values),
  };
}

function partOf(columns: Columns, [name, written, given]: Filter): Condition {
  const [type, column] = [typeOf(columns, name), quoted(name)];
  const operator = Object.hasOwn(SYMBOLS, written) ? String(SYMBOLS[written]) : written;
  if (!OPERATORS.includes(operator))
    throw new UserError(`There is no operator "${written}".`, suggest(written, OPERATORS));
  if (operator === "known" || operator === "unknown") {
    if (given !== undefined) throw new UserError(`"${operator}" takes no value.`, "Leave the value out.");
    return { sql: `${column} IS ${operator === "known" ? "NOT " : ""}NULL`, values: [] };
  }
  if (given === undefined || (Array.isArray(given) && operator !== "in"))
    throw new UserError(
      `The filter "${name} ${written}" needs one value.`,
      'Give one, or use "in" for several.',
    );

  if (operator === "in") {
    const items = Array.isArray(given)
      ? given
      : String(given)
          .split(",")
          .map((item) => item.trim());
    const values = [JSON.stringify(items.map((item) => valueOf(type, name, item)))];
    return { sql: `ifnull(${column} IN (SELECT value FROM json_each(?)), 0)`, values };
  }
  if (operator === "contains" || operator === "starts") {
    if (type === "number")
      throw new UserError(`"${operator}" needs text, and ${name} holds numbers.`, "Compare it instead.");
    return {
      sql: `ifnull(instr(lower(${column}), lower(?)), 0) ${operator === "starts" ? "= 1" : "> 0"}`,
      values: [String(given)],
    };
  }
  return {
    sql: `${column} ${COMPARISONS[operator as Comparison]} ?`,
    values: [valueOf(type, name, String(given))],
  };
}

function valueOf(type: Columns[string], name: string, given: string | number): Value {
  const text = String(given);
  if (type === "text") return text;
  const value = type === "time" ? new Date(parseSince(text, `The value for ${name}`)).toJSON() : Number(text);
  if (typeof value === "string" || (text.trim() && Number.isFinite(value))) return value;
  throw new UserError(`${name} holds ${type}s, and "${text}" is not one.`, "Correct the filter.");
}
