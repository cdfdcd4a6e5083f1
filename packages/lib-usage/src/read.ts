// Reads one transcript on from its bookmark.
import fs from "node:fs";
import { crc32 } from "node:zlib";
import type { Transcript, Transcripts, UsageRecord } from "@bundlebox/core";
import type { Kernel } from "@bundlebox/kernel";

const STRETCH_BYTES = 16 * 1024 * 1024;
const LONGEST_LINE_BYTES = 64 * 1024 * 1024;
const CHECKED_BYTES = 4096;

export interface Bookmark {
  /** The file's size and times when it was last read to its end. */
  stamp: string;
  offset: number;
  /** Of the bytes just before `offset`. It tells a rewritten file from one that has grown. */
  checksum: number;
  state: string;
  unreadable: number;
}

export interface Source {
  agent: string;
  part: Transcripts;
  file: string;
  files: readonly string[];
  stamp: string;
}

export interface Stretch {
  records: UsageRecord[];
  bookmark: Bookmark;
  hasMore: boolean;
}

export async function readStretch(
  source: Source,
  last: Bookmark | undefined,
  kernel: Kernel,
): Promise<Stretch> {
  const { file, files, part } = source;
  const from = last && checksumBefore(file, last.offset) === last.checksum ? last : undefined;
  const state = JSON.parse(from?.state ?? "{}") as object;
  let { offset = 0, unreadable = 0 } = from ?? {};
  let hasMore = false;

  const lines = async (
    telling: Record<string, string>,
    others: Record<string, string>,
  ): Promise<object[]> => {
    const fields = { ...telling, ...others };
    const scanned = await kernel.scanLines({
      file,
      start: offset,
      paths: Object.values(fields),
      telling: Object.keys(telling).length,
      mostBytes: STRETCH_BYTES,
      longestLine: LONGEST_LINE_BYTES,
    });
    [offset, hasMore] = [scanned.end, scanned.hasMore];
    unreadable += scanned.unreadable;
    const names = Object.keys(fields);
    // V8 copies a parsed object several times faster than one that was built key by key.
    const empty = JSON.parse(`{${names.map((name) => `${JSON.stringify(name)}:null`).join()}}`) as object;
    return scanned.rows.map((row) => {
      const line: Record<string, unknown> = { ...empty };
      for (let index = 0; index < names.length; index++)
        if (row[index] !== null) line[names[index] as string] = row[index];
      return line;
    });
  };

  const given = await part.count({ file, files, state, lines: lines as Transcript["lines"] });
  const records = given.filter(isSound);
  unreadable += given.length - records.length;
  const bookmark = {
    stamp: hasMore ? "" : source.stamp,
    offset,
    checksum: checksumBefore(file, offset),
    state: JSON.stringify(state),
    unreadable,
  };
  return { records, bookmark, hasMore };
}

const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0 && value < 1e12;

/** One absurd count or time would spoil every total for good. */
function isSound(record: UsageRecord): boolean {
  if (record.type === "unreadable" || !(record.time > 0 && record.time < 1e13)) return false;
  if (record.type === "limit") return true;
  const { input, cacheRead, cacheWrite, output } = record.used;
  return (
    isCount(input) &&
    isCount(cacheRead) &&
    isCount(cacheWrite) &&
    isCount(output) &&
    isCount(record.hourCacheWrite ?? 0)
  );
}

function checksumBefore(file: string, offset: number): number {
  if (offset === 0) return 0;
  const bytes = Buffer.allocUnsafe(Math.min(offset, CHECKED_BYTES));
  const descriptor = fs.openSync(file, "r");
  try {
    return crc32(bytes.subarray(0, fs.readSync(descriptor, bytes, { position: offset - bytes.length })));
  } finally {
    fs.closeSync(descriptor);
  }
}
