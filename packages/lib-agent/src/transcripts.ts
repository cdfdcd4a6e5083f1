import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import type { Readable } from "node:stream";
import type { HookPayload, Usage } from "@bundlebox/core";
import { asRecord, asText } from "./payload.ts";

const DEEPEST_FOLDER = 8;

/** The files under these folders whose names match. A folder that is absent, or reached twice, adds none. */
export function filesUnder(folders: readonly string[], name: RegExp, depth = DEEPEST_FOLDER): string[] {
  const [files, seen] = [[] as string[], new Set<string>()];
  const walk = (folder: string, levelsLeft: number): void => {
    if (seen.has(folder)) return;
    seen.add(folder);
    for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
      const child = folder + path.sep + entry.name;
      if (entry.isDirectory()) {
        if (levelsLeft > 0) walk(child, levelsLeft - 1);
      } else if (name.test(entry.name)) files.push(child);
      else if (entry.isSymbolicLink() && levelsLeft > 0) enter(child, levelsLeft - 1);
    }
  };
  const enter = (folder: string, levelsLeft: number): void => {
    if (fs.existsSync(folder) && fs.statSync(folder).isDirectory())
      walk(fs.realpathSync.native(folder), levelsLeft);
  };
  for (const folder of folders) enter(folder, depth);
  return files;
}

/** The folders that a variable names, with commas between several. */
export function foldersIn(variable: string | undefined): string[] {
  if (variable && fs.existsSync(variable)) return [variable];
  return variable?.split(",").flatMap((folder) => folder.trim() || []) ?? [];
}

/** A token count. Absent is 0; anything but a number is NaN, which marks the line as unreadable. */
export function asCount(value: unknown): number {
  return typeof value === "number" ? value : value === null || value === undefined ? 0 : Number.NaN;
}

/** Milliseconds, from ISO text or from seconds or milliseconds since 1970. NaN for anything else. */
export function asTime(value: unknown): number {
  if (typeof value === "number") return value < 1e11 ? value * 1000 : value;
  return Date.parse(asText(value) ?? "");
}

/** For an API whose input count includes what was read from the cache and written to it. */
export function splitInput(sent: unknown, read: unknown, written: unknown, output: unknown): Usage {
  const [cacheRead, cacheWrite] = [asCount(read), asCount(written)];
  const input = Math.max(0, asCount(sent) - cacheRead - cacheWrite);
  return { input, cacheRead, cacheWrite, output: asCount(output) };
}

/** Each line of a JSONL file that can be read. */
export async function* jsonLines(
  file: string | Readable,
  onUnreadable?: () => void,
): AsyncIterable<HookPayload> {
  const input = typeof file === "string" ? fs.createReadStream(file) : file;
  try {
    for await (const line of readline.createInterface({ input, crlfDelay: Infinity })) {
      try {
        yield asRecord(JSON.parse(line.trim()));
      } catch {
        if (line.trim()) onUnreadable?.();
      }
    }
  } finally {
    input.destroy();
  }
}

export function asRecords(value: unknown): HookPayload[] {
  return Array.isArray(value) ? value.map(asRecord) : [];
}

/** A message's text, whether it is a string or blocks. Images are left out. */
export function textOf(content: unknown): string {
  return (
    asText(content) ??
    asRecords(content)
      .flatMap(({ text }) => asText(text) ?? [])
      .join("\n")
  );
}
