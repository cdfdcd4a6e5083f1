// Reads one transcript on from its bookmark.
import fs from "node:fs";
import { crc32 } from "node:zlib";
import type { Transcript, Transcripts, UsageRecord } from "@bundlebox/core";
import type { Kernel } from "@bundlebox/kernel";

const STRETCH_BYTES = 16 * 1024 * 1024;
const LONGEST_LINE_BYTES = 64 * 1024 * 1024;
const CHECKED_BYTES = 4096;
/** No agent writes these bytes, but an editor that saves a transcript again may. */
const UNREADABLE_FORMS = [
  { sign: '{\0"', cause: "It is saved as UTF-16. Save it as UTF-8." },
  { sign: "\r{", cause: "Its lines end with CR alone. Save it with LF line ends." },
];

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
  size: number;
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
    if (scanned.unreadable > 0 || (!scanned.hasMore && scanned.end < source.size)) checkForm(source, offset);
    [offset, hasMore] = [scanned.end, scanned.hasMore];
    unreadable += scanned.unreadable;
    return withNames(scanned.rows, Object.keys(fields));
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

/** A file in such a form would otherwise pass for one torn line, or for so many broken ones. */
function checkForm({ file, size }: Source, offset: number): void {
  const unread = bytesOf(file, offset, Math.min(size, offset + STRETCH_BYTES));
  const form = UNREADABLE_FORMS.find(({ sign }) => unread.includes(sign));
  if (form) throw new Error(form.cause);
}

function withNames(rows: unknown[][], names: string[]): object[] {
  // V8 copies a parsed object several times faster than one that was built key by key.
  const empty = JSON.parse(`{${names.map((name) => `${JSON.stringify(name)}:null`).join()}}`) as object;
  return rows.map((row) => {
    const line: Record<string, unknown> = { ...empty };
    for (let index = 0; index < names.length; index++)
      if (row[index] !== null) line[names[index] as string] = row[index];
    return line;
  });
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
  return offset === 0 ? 0 : crc32(bytesOf(file, Math.max(0, offset - CHECKED_BYTES), offset));
}

function bytesOf(file: string, start: number, end: number): Buffer {
  const bytes = Buffer.allocUnsafe(Math.max(0, end - start));
  const descriptor = fs.openSync(file, "r");
  try {
    return bytes.subarray(0, fs.readSync(descriptor, bytes, { position: start }));
  } finally {
    fs.closeSync(descriptor);
  }
}
