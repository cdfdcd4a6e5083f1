import { type Command, type InputOf, UserError, type View } from "@bundlebox/core";
import { maskData } from "@bundlebox/lib-secrets";
import { count, number } from "@bundlebox/lib-text";
import { asCsv, asMarkdown, asText } from "./format.ts";
import { type Answer, answer, describe, type Query } from "./query.ts";
import { loadFrame, withSource } from "./source.ts";

const ROWS_SHOWN = 30;
const SYNTAX = {
  where: { shape: /^([^:]+):([^:]+)(?::(.*))?$/s, example: "status:eq:open" },
  agg: { shape: /^(\p{L}[\p{L}\p{N}_-]*):(\w+)(?::(.+))?$/u, example: "total:sum:tokens" },
  sort: { shape: /^([^:]+)(?::(asc|desc))?$/, example: "tokens:desc" },
};

const input = {
  source: { type: "string", positional: true, required: true, summary: "The source to query" },
  where: { type: "list", default: [], summary: "A filter that rows must pass: column:operator:value" },
  group: { type: "list", commas: true, default: [], summary: "Columns to group by" },
  agg: { type: "list", commas: true, default: [], summary: "A figure for each group: name:function:column" },
  sort: {
    type: "list",
    commas: true,
    default: [],
    summary: "Columns to sort by; column:desc puts the greatest first",
  },
  cols: { type: "list", commas: true, default: [], summary: "The columns to give" },
  limit: {
    type: "integer",
    min: 1,
    summary: `The most rows to give; a table shows ${ROWS_SHOWN} without it`,
  },
  describe: { type: "boolean", default: false, summary: "Summarise each column in place of the rows" },
  format: {
    type: "string",
    choices: ["table", "markdown", "csv"],
    default: "table",
    summary: "How to print the rows",
  },
} as const;

interface Shown extends Answer {
  source: string;
  format: InputOf<typeof input>["format"];
  limit?: number;
}

const command: Command<typeof input, Shown> = {
  effect: "read",
  input,

  async run(given, host) {
    const { source, format, limit } = given;
    const query = queryOf(given);
    const frame = await loadFrame(host, source);
    const ask = given.describe ? describe : answer;
    // A mistake is reported before the rows are read, which may take a while.
    withSource(source, frame.columns, [], (empty) => ask(empty, query));
    const answered = withSource(source, frame.columns, await frame.rows(host), (full) => ask(full, query));
    if (answered.undecided > 0) {
      const text = `Left out, since a compared value is unknown: ${count(answered.undecided, "row")}.`;
      host.notify({ type: "warning", text });
    }
    return { source, format, limit, ...maskData(answered) };
  },

  render,
  next: ({ format }) => (format === "table" ? "frames eval" : undefined),
};

function queryOf(given: InputOf<typeof input>): Query {
  const { where, group, agg, sort, cols, limit } = given;
  if (given.describe && group.length + agg.length + sort.length > 0)
    throw new UserError("--describe cannot go with --group, --agg or --sort.", "Leave one out.");
  return {
    where: where.map((text) => {
      const [column = "", operator = "", value] = partsOf("where", text);
      return [column, operator, value];
    }),
    aggregates: agg.map((text) => {
      const [name = "", fn = "", col] = partsOf("agg", text);
      return [name, { fn, col }];
    }),
    sort: sort.map((text) => {
      const [column = "", direction] = partsOf("sort", text);
      return { column, isDescending: direction === "desc" };
    }),
    group,
    cols,
    limit,
  };
}

function partsOf(flag: keyof typeof SYNTAX, text: string): (string | undefined)[] {
  const { shape, example } = SYNTAX[flag];
  const match = shape.exec(text);
  if (!match) throw new UserError(`--${flag} cannot be "${text}".`, `Write it as in --${flag} ${example}.`);
  return match.slice(1);
}

function render(shown: Shown, view: View): string {
  const { source, format, limit = ROWS_SHOWN, columns, total } = shown;
  if (format !== "table") return format === "csv" ? asCsv(shown) : asMarkdown(shown);
  if (total === 0) return `No row of ${source} matches.`;
  const rows = shown.rows.slice(0, limit);
  const rest =
    rows.length < total ? `\n${number(rows.length)} of ${number(total)} rows; --limit gives more.` : "";
  return asText({ columns, rows }, view.dim) + rest;
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "frames show": typeof command;
  }
}
