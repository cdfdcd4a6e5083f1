// Mirrored by kernel-native/rust/lines.rs.
import fs from "node:fs";
import type { LineRequest, ScannedLines } from "../interface.ts";

const NEWLINE = 0x0a;

export async function scanLines(request: LineRequest): Promise<ScannedLines> {
  const { start, telling, mostBytes, longestLine } = request;
  const paths = request.paths.map((path) => path.split("."));
  const decoder = new TextDecoder();
  const scanned: ScannedLines = { rows: [], end: start, unreadable: 0, hasMore: false };
  let pieces: Buffer[] = [];
  let length = 0;

  const addRow = (): boolean => {
    if (length > longestLine) return false;
    const text = decoder.decode(pieces.length === 1 ? pieces[0] : Buffer.concat(pieces));
    const line = parsed(text);
    if (!isObject(line)) return /^[ \t\r\n]*$/.test(text);
    const row = paths.map((keys) => keys.reduce(valueAt, line));
    if (row.slice(0, telling).some((value) => value !== null)) scanned.rows.push(row);
    return true;
  };

  const chunks: AsyncIterable<Buffer> = fs.createReadStream(request.file, { start, highWaterMark: 1 << 18 });
  for await (const chunk of chunks) {
    for (let from = 0; from < chunk.length;) {
      const to = chunk.indexOf(NEWLINE, from) + 1 || chunk.length;
      length += to - from;
      if (length <= longestLine) pieces.push(chunk.subarray(from, to));
      from = to;
      if (chunk[to - 1] !== NEWLINE) break;
      if (!addRow()) scanned.unreadable++;
      scanned.end += length;
      if (scanned.end - start >= mostBytes) return { ...scanned, hasMore: true };
      [pieces, length] = [[], 0];
    }
  }
  // A last line that is still being written waits for its end.
  if (addRow()) scanned.end += length;
  return scanned;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function valueAt(value: unknown, key: string): unknown {
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : null;
}
