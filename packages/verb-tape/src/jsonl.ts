// The export format: a heading line, then one entry to a line with the name of its tape.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { pipeline } from "node:stream/promises";
import type { TapeStore } from "@bundlebox/lib-turn";
import { entriesOf } from "@bundlebox/lib-turn/internal";

export const HEADING = { format: "bundlebox-tape", version: 1 };

/** JSON leaves some control characters raw, and they would not reach a terminal. */
export function lineOf(value: object): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replaceAll(/\p{Cc}/gu, escape)}\n`;
}

export async function* jsonLines(store: TapeStore, tapes: readonly string[]): AsyncIterable<string> {
  yield lineOf(HEADING);
  for (const tape of tapes)
    for await (const entry of entriesOf(store, tape)) yield lineOf({ tape, ...entry });
}

/** Safe on any file system, and different for names that differ only in case or punctuation. */
export function fileNameOf(tape: string): string {
  return `${tape.replaceAll(/[^\p{L}\p{N}]+/gu, "-").slice(0, 40)}-${createHash("sha256").update(tape).digest("hex").slice(0, 8)}`;
}

export async function writeLines(file: string, lines: AsyncIterable<string>): Promise<void> {
  await pipeline(lines, fs.createWriteStream(`${file}.part`, { mode: 0o600 }));
  fs.renameSync(`${file}.part`, file);
}
