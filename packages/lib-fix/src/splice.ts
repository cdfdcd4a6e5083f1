// Fixers edit decoded text, but the file is changed by splicing its bytes, so that whatever the decoder
// could not read, such as GBK or Latin-1 in a comment, stays as it was.
import { isUtf8 } from "node:buffer";
import type { Edit } from "@bundlebox/core";

export interface Splice {
  start: number;
  end: number;
  base64: string;
}

const isAscii = (code: number): boolean => code < 0x80;

/** Undefined when an edit falls among, or adds, characters that the file's unknown encoding gives no place for. */
export function toSplices(bytes: Buffer, text: string, edits: Edit[]): Splice[] | undefined {
  const lineEnd = /\r?\n/.exec(text)?.[0] ?? "\n";
  const { offsetOf, encode } = codingOf(bytes, text);
  const splices: Splice[] = [];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    const [start, end] = [offsetOf(edit.start), offsetOf(edit.end)];
    const added = encode(edit.text.replaceAll(/\r?\n/g, lineEnd));
    if (start === undefined || end === undefined || !added) return undefined;
    splices.push({ start, end, base64: added.toString("base64") });
  }
  return splices;
}

export function spliced(bytes: Buffer, splices: Splice[]): Buffer {
  const pieces = splices.flatMap(({ start, base64 }, at) => [
    bytes.subarray(splices[at - 1]?.end ?? 0, start),
    Buffer.from(base64, "base64"),
  ]);
  return Buffer.concat([...pieces, bytes.subarray(splices.at(-1)?.end ?? 0)]);
}

interface Coding {
  offsetOf(position: number): number | undefined;
  encode(text: string): Buffer | undefined;
}

function codingOf(bytes: Buffer, text: string): Coding {
  const mark = bytes.toString("hex", 0, 3);
  if (mark.startsWith("fffe") || mark.startsWith("feff")) {
    const inOrder = (units: Buffer): Buffer => (mark.startsWith("fffe") ? units : units.swap16());
    return {
      offsetOf: (position) => 2 + position * 2,
      encode: (added) => inOrder(Buffer.from(added, "utf16le")),
    };
  }
  const first = mark === "efbbbf" ? 3 : 0;
  if (isUtf8(bytes)) {
    return {
      offsetOf: (position) => first + Buffer.byteLength(text.slice(0, position)),
      encode: (added) => Buffer.from(added),
    };
  }

  // The decoder turns each ASCII byte into that character and nothing else into one, so they pair off in order.
  const offsets = new Map([
    [0, first],
    [text.length, bytes.length],
  ]);
  for (let position = 0, offset = first; position < text.length; position++) {
    if (!isAscii(text.charCodeAt(position))) continue;
    while (!isAscii(bytes[offset] ?? 0)) offset++;
    offsets.set(position, offset).set(position + 1, ++offset);
  }
  return {
    offsetOf: (position) => offsets.get(position),
    encode: (added) => (Buffer.byteLength(added) === added.length ? Buffer.from(added) : undefined),
  };
}
