// Finds what a log has gained since it was last read, even if it was renamed, copied and emptied, or compressed.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream";

const MARK_BYTES = 512;
const CHUNK_BYTES = 64 * 1024;

/** Where reading stopped. `mark` hashes the bytes before `offset`, by which the file is known under another name. */
export interface Cursor {
  offset: number;
  mark: string;
  inode: number;
  modifiedMs: number;
}

export interface Stretch {
  file: string;
  start: number;
  /** The rest of the line that `start` falls in is skipped. */
  isMidLine?: boolean;
}

export async function cursorAt(file: string, offset: number, { ino, mtimeMs }: fs.Stats): Promise<Cursor> {
  return { offset, mark: await markOf(file, offset), inode: ino, modifiedMs: mtimeMs };
}

/** Oldest first. `hasGap` says that the file which was being read is gone, with whatever it gained. */
export async function unreadStretches(
  file: string,
  cursor: Cursor,
): Promise<{ stretches: Stretch[]; hasGap: boolean }> {
  const { offset, mark, inode, modifiedMs } = cursor;
  const now = fs.statSync(file, { throwIfNoEntry: false });
  // An empty file has no bytes to be known by, so any copy made since may be its own.
  if (offset > 0 && now?.ino === inode && (await markOf(file, offset)) === mark)
    return { stretches: [{ file, start: offset }], hasGap: false };

  const rotated = rotatedCopies(file);
  const whole = (copies: typeof rotated): Stretch[] =>
    [...copies.map((copy) => copy.file), ...(now ? [file] : [])].map((each) => ({ file: each, start: 0 }));
  for (const [index, copy] of offset > 0 ? rotated.entries() : []) {
    // gzip keeps the time to the second only.
    if (copy.modifiedMs > modifiedMs - 1000 && (await markOf(copy.file, offset)) === mark)
      return {
        stretches: [{ file: copy.file, start: offset }, ...whole(rotated.slice(index + 1))],
        hasGap: false,
      };
  }
  // An editor saves by replacing the file.
  if (offset > 0 && now && now.size > offset && (await markOf(file, offset)) === mark)
    return { stretches: [{ file, start: offset }], hasGap: false };
  return { stretches: whole(rotated.filter((copy) => copy.modifiedMs > modifiedMs)), hasGap: offset > 0 };
}

/** The bytes from `start` to the file's present end, so that a busy writer cannot keep a reader for ever. */
export async function* bytesOf({ file, start }: Stretch): AsyncGenerator<Buffer> {
  if (!file.endsWith(".gz")) {
    const descriptor = fs.openSync(file, "r");
    try {
      // One buffer serves every read: fresh ones would pile up between collections.
      const [buffer, { size }] = [Buffer.allocUnsafe(CHUNK_BYTES), fs.fstatSync(descriptor)];
      for (let at = start, length = 1; at < size && length > 0; at += length) {
        length = fs.readSync(descriptor, buffer, 0, Math.min(CHUNK_BYTES, size - at), at);
        yield buffer.subarray(0, length);
      }
    } finally {
      fs.closeSync(descriptor);
    }
    return;
  }
  const { createGunzip } = await import("node:zlib");
  let toSkip = start;
  // A failure reaches the loop through the stream that it reads.
  for await (const chunk of pipeline(fs.createReadStream(file), createGunzip(), () => {})) {
    const bytes = chunk as Buffer;
    if (bytes.length > toSkip) yield bytes.subarray(toSkip);
    toSkip = Math.max(0, toSkip - bytes.length);
  }
}

async function markOf(file: string, offset: number): Promise<string> {
  const hash = createHash("sha1");
  let wanted = Math.min(offset, MARK_BYTES);
  for await (const bytes of bytesOf({ file, start: offset - wanted })) {
    hash.update(bytes.subarray(0, wanted));
    if ((wanted -= bytes.length) <= 0) break;
  }
  return hash.digest("hex");
}

/** app.log.1, app.log-20260131 and app-2026-01-31.log, each also with .gz. Oldest first. */
function rotatedCopies(file: string): { file: string; modifiedMs: number }[] {
  const { dir, base, name: stem, ext } = path.parse(file);
  const isCopy = (name: string): boolean =>
    (name.startsWith(base) && /^[-.]\d[-\d._]*$/.test(name.slice(base.length))) ||
    (name.startsWith(stem) && name.endsWith(ext) && /^[-._]\d{4}-?\d\d-?\d\d/.test(name.slice(stem.length)));
  const numberOf = (name: string): number => Number(/\.(\d{1,3})(?:\.gz)?$/.exec(name)?.[1] ?? 0);
  return (fs.existsSync(dir) ? fs.readdirSync(dir, { withFileTypes: true }) : [])
    .filter((entry) => entry.isFile() && isCopy(entry.name.replace(/\.gz$/, "")))
    .map(({ name }) => ({
      file: path.join(dir, name),
      modifiedMs: fs.statSync(path.join(dir, name)).mtimeMs,
    }))
    .toSorted((a, b) => a.modifiedMs - b.modifiedMs || numberOf(b.file) - numberOf(a.file));
}
