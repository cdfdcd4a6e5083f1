// The tables on disk. Each opens with the fingerprint of what it was made from.
import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type { Host, View } from "@bundlebox/core";
import { analysisVersion, estimateTokens } from "@bundlebox/kernel";
import type { Index } from "@bundlebox/lib-index";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip, number, stripControls, table as align } from "@bundlebox/lib-text";
import { commands } from "./tables/commands.ts";
import { deps } from "./tables/deps.ts";
import { docs } from "./tables/docs.ts";
import { hot } from "./tables/hot.ts";
import { layout } from "./tables/layout.ts";
import { routes } from "./tables/routes.ts";
import { symbols } from "./tables/symbols.ts";
import type { Row } from "./tables/table.ts";
import { tests } from "./tables/tests.ts";

const TABLES = { layout, symbols, routes, docs, commands, hot, tests, deps };
const FOLDER = ".bundlebox/out/snapgen";
const LONGEST_CELL = 300;

export type TableName = keyof typeof TABLES;
export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

export interface TableState {
  name: TableName;
  summary: string;
  path: string;
  state: "fresh" | "stale" | "missing" | "built";
  /** An estimate, or null when the table is missing. */
  tokens: number | null;
}

export async function stateOf(name: TableName, index: Index, host: Host): Promise<TableState> {
  const about = { name, summary: TABLES[name].summary, path: `${FOLDER}/${name}.md` };
  const file = path.join(host.root, about.path);
  if (!fs.lstatSync(file, { throwIfNoEntry: false })?.isFile())
    return { ...about, state: "missing", tokens: null };
  const stored = fs.readFileSync(file, "utf8");
  const text = stored.slice(stored.indexOf("\n") + 1);
  const isFresh = stored.startsWith(await fingerprintLine(name, text, index, host));
  return { ...about, state: isFresh ? "fresh" : "stale", tokens: estimateTokens(text) };
}

export async function render(name: TableName, index: Index, host: Host): Promise<string> {
  const { summary, columns, rows } = TABLES[name];
  const found = await rows(index, host);
  return `# ${name}\n\n${summary}.\n\n${found.length > 0 ? markdown(columns, found) : "None was found."}\n`;
}

export async function write(name: TableName, index: Index, host: Host): Promise<void> {
  const text = await render(name, index, host);
  replace(host, `${name}.md`, (await fingerprintLine(name, text, index, host)) + text);
}

export function writeContents(states: TableState[], host: Host): void {
  const rows = states.flatMap(({ name, tokens, summary }) =>
    tokens === null ? [] : [[`${name}.md`, tokens, summary]],
  );
  const advice = `Token counts are estimates. "${host.bin} snapgen build" brings these up to date.`;
  replace(host, "INDEX.md", `# Tables\n\n${advice}\n\n${markdown(["Table", "Tokens", "Holds"], rows)}\n`);
}

export function renderStates(states: TableState[], view: View): string {
  const rows = states.map(({ name, state, tokens, summary }) => [
    name,
    (state === "fresh" || state === "built" ? view.good : view.warn)(state),
    tokens === null ? "" : `~${number(tokens)} tokens`,
    view.dim(summary),
  ]);
  return `${align(rows)}\n\nThe tables are kept in ${FOLDER}.`;
}

/** It covers the table's own text too, so that one that was edited or cut short is stale. */
async function fingerprintLine(name: TableName, text: string, index: Index, host: Host): Promise<string> {
  const { version } = host.plugins.find((plugin) => plugin.manifest.commands?.["snapgen build"]) ?? {};
  const made = [version, analysisVersion(), await TABLES[name].inputs(index, host), text];
  return `<!-- fingerprint ${createHash("sha1").update(JSON.stringify(made)).digest("hex")} -->\n`;
}

function markdown(columns: string[], rows: Row[]): string {
  const cellOf = (cell: string | number): string =>
    clip(maskSecrets(stripControls(String(cell))), LONGEST_CELL)
      .replaceAll(/\s+/g, " ")
      .replaceAll(/\\(?=\\*\|)|[|]/g, "\\$&");
  return [columns, columns.map(() => "-"), ...rows]
    .map((row) => `| ${row.map(cellOf).join(" | ")} |`)
    .join("\n");
}

/** Renaming into place never writes through a link, nor shows a reader half a table. */
function replace(host: Host, name: string, text: string): void {
  const file = path.join(host.outFolder("snapgen"), name);
  const temporary = `${file}.${randomUUID()}`;
  fs.writeFileSync(temporary, text, { flag: "wx", mode: 0o600 });
  fs.renameSync(temporary, file);
}
