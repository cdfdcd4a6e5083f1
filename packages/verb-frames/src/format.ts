import { clip, number, table } from "@bundlebox/lib-text";
import { stringify } from "csv-stringify/sync";
import type { Answer } from "./query.ts";
import type { Value } from "./source.ts";

type Table = Pick<Answer, "columns" | "rows">;

const WIDEST_CELL = 80;

export function textOf(value: Value = null): string {
  if (typeof value !== "number") return value?.replaceAll(/\s+/g, " ") ?? "unknown";
  return Number.isInteger(value) || Math.abs(value) >= 1000
    ? number(value)
    : String(Number(value.toPrecision(4)));
}

export function asText({ columns, rows }: Table, heading: (text: string) => string = String): string {
  const names = Object.keys(columns);
  const cells = [names, ...rows.map((row) => names.map((name) => clip(textOf(row[name]), WIDEST_CELL)))];
  const widths = names.map((name, at) =>
    columns[name] === "number" ? cells.reduce((widest, row) => Math.max(widest, row[at]?.length ?? 0), 0) : 0,
  );
  const [head = [], ...body] = cells.map((row) => row.map((cell, at) => cell.padStart(widths[at] ?? 0)));
  return table([head.map((name) => heading(name)), ...body]);
}

export function asMarkdown({ columns, rows }: Table): string {
  const names = Object.keys(columns);
  const escaped = (value?: Value): string => textOf(value).replaceAll(/[\\|`*_<>[\]&~]/g, "\\$&");
  const rule = names.map((name) => (columns[name] === "number" ? "--:" : "---"));
  return [names.map(escaped), rule, ...rows.map((row) => names.map((name) => escaped(row[name])))]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function asCsv({ columns, rows }: Table): string {
  const cast = { number: (value: number) => ({ value: String(value), escape_formulas: false }) };
  const names = Object.keys(columns);
  const records = [names, ...rows.map((row) => names.map((name) => row[name]))];
  return stringify(records, { escape_formulas: true, cast }).slice(0, -1);
}
