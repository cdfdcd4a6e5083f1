// A guard has no time to check a whole index, so each prompt certifies a table of declarations: it lists the
// files that have changed since the table was made. Edits add to that list, and an unknown command voids it.
import fs from "node:fs";
import path from "node:path";
import type { AgentContext } from "@bundlebox/core";
import { fingerprint } from "@bundlebox/lib-hook";
import { oldestTrusted } from "./settings.ts";

export interface Declared {
  name: string;
  path: string;
  line: number;
  startLine: number;
  endLine: number;
}

export interface Certificate {
  changed: string[];
  /** Differs once anything may have changed. */
  stamp: string;
}

/** Stands in the list of changes for one that could be anywhere. */
export const ANY_FILE = "*";
export const MOST_CHANGED = 40;

type Checkout = Pick<AgentContext, "root" | "mainRoot">;

/** `table` has a line of tab-separated fields for each declaration; `basis` names the contents it was made from. */
export function namesFile(
  { root, mainRoot }: Checkout,
  kind: "table" | "basis" | "certificate" | "lock",
): string {
  return path.join(mainRoot, ".bundlebox", "var", "cache", `names-${fingerprint(root)}.${kind}`);
}

export function noteChanges(checkout: Checkout, paths: string[]): void {
  const file = namesFile(checkout, "certificate");
  if (paths.length > 0 && fs.lstatSync(file, { throwIfNoEntry: false })?.isFile())
    fs.appendFileSync(file, `\n${paths.join("\n")}`);
}

export function readCertificate(context: AgentContext): Certificate | undefined {
  const file = namesFile(context, "certificate");
  if (!fs.existsSync(file)) return undefined;
  const [issued, ...changed] = fs.readFileSync(file, "utf8").split("\n");
  if (!(Number(issued) >= oldestTrusted(context))) return undefined;
  return { changed: [...new Set(changed)], stamp: `${issued}+${changed.length}` };
}

/** Every declaration whose name starts with one of these. */
export function lookUp(checkout: Checkout, prefixes: string[]): Declared[] {
  const table = fs.readFileSync(namesFile(checkout, "table"));
  const rows = new Set<string>();
  for (const needle of prefixes.map((prefix) => `\n${prefix}`)) {
    for (let at = table.indexOf(needle); at >= 0; at = table.indexOf(needle, at + 1))
      rows.add(table.toString("utf8", at + 1, table.indexOf("\n", at + 1)));
  }
  return [...rows].map((row) => {
    const [name = "", file = "", line, startLine, endLine] = row.split("\t");
    return { name, path: file, line: Number(line), startLine: Number(startLine), endLine: Number(endLine) };
  });
}
