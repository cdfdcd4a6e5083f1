// A guard has no time to check a whole index, so each prompt certifies a table of declarations: it lists the
// files that have changed since the table was made. Edits add to that list, and an unknown command voids it.
import fs from "node:fs";
import path from "node:path";
import type { AgentContext } from "@bundlebox/core";
import { fingerprint } from "@bundlebox/lib-files";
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
export const SHARDS = 256;

type Checkout = Pick<AgentContext, "root" | "mainRoot">;

/**
 * `table` has the offsets of its shards, then a line of tab-separated fields for each declaration.
 * `basis` names the contents that it was made from.
 */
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

/** Names that share their first three characters share a shard, so a look-up reads little of the table. */
export function shardOf(name: string): number {
  return (name.charCodeAt(0) * 961 + name.charCodeAt(1) * 31 + name.charCodeAt(2) || 0) % SHARDS;
}

/** Every declaration whose name starts with one of these. */
export function lookUp(checkout: Checkout, prefixes: string[]): Declared[] {
  const table = fs.openSync(namesFile(checkout, "table"), "r");
  const { size } = fs.fstatSync(table);
  const read = (start: number, end: number): Buffer => {
    const bytes = Buffer.alloc(Math.min(end, size) - start);
    fs.readSync(table, bytes, 0, bytes.length, start);
    return bytes;
  };
  const rows = new Set<string>();
  for (const prefix of prefixes) {
    const bounds = read(shardOf(prefix) * 4, shardOf(prefix) * 4 + 8);
    const shard = read(bounds.readUInt32LE(0), bounds.readUInt32LE(4));
    for (let at = shard.indexOf(`\n${prefix}`); at >= 0; at = shard.indexOf(`\n${prefix}`, at + 1))
      rows.add(shard.toString("utf8", at + 1, shard.indexOf("\n", at + 1)));
  }
  fs.closeSync(table);
  return [...rows].map((row) => {
    const [name = "", file = "", line, startLine, endLine] = row.split("\t");
    return { name, path: file, line: Number(line), startLine: Number(startLine), endLine: Number(endLine) };
  });
}
