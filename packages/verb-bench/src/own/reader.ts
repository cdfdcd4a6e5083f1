// Both arms end here, so both are charged alike: the same counter, the same size and number of
// reads, and the same luck of stopping the moment that the lines to change have been seen.
import type { Region } from "@bundlebox/core";
import type { Index } from "@bundlebox/lib-index";
import { splitLines } from "@bundlebox/lib-text";
import type { Task } from "./suite.ts";

export const LINES_PER_READ = 80;
const MOST_READS = 10;

/** What an arm has before it opens any file. */
export interface Lead {
  /** The grep output, or the brief. */
  text: string;
  /** The lines that `text` shows. */
  shown: Region[];
  /** Where to read, best first. */
  places: { path: string; line: number }[];
}

export interface Reading {
  /** Every line to change was seen. */
  found: boolean;
  tokens: number;
  reads: number;
}

export async function readUntilFound(
  task: Task,
  lead: Lead,
  index: Index,
  countTokens: (text: string) => number,
): Promise<Reading> {
  const seen = [...lead.shown];
  const isSeen = (path: string, line: number): boolean =>
    seen.some((region) => region.path === path && region.startLine <= line && line <= region.endLine);
  const isCovered = (path: string, [first, last]: [number, number]): boolean => {
    const end = Math.min(last, index.file(path)?.lines ?? 0);
    for (let line = Math.max(1, first); line <= end; line++) if (!isSeen(path, line)) return false;
    return true;
  };
  const isFound = (): boolean =>
    Object.entries(task.files).every(
      ([path, ranges]) =>
        seen.some((region) => region.path === path) && ranges.every((range) => isCovered(path, range)),
    );

  const reading = { tokens: countTokens(lead.text), reads: 0 };
  for (const { path, line } of lead.places) {
    if (isFound() || reading.reads === MOST_READS) break;
    if (isSeen(path, line)) continue;
    const [text = ""] = await index.read([path]);
    const startLine = Math.max(1, line - LINES_PER_READ / 2);
    const lines = splitLines(text).slice(startLine - 1, startLine - 1 + LINES_PER_READ);
    seen.push({ path, startLine, endLine: startLine + lines.length - 1 });
    reading.tokens += countTokens(
      lines.map((content, offset) => `${startLine + offset}\t${content}`).join("\n"),
    );
    reading.reads++;
  }
  return { found: isFound(), ...reading };
}
