// An export is JSON Lines: a header, the entries in order, and a last line with their count and digest.
// The digest is of what the entries say, so a BOM or other line ends make no difference to it.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { createInterface } from "node:readline";
import { pipeline as pipe, type Readable, Transform } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { isUserError, messageOf, UserError } from "@bundlebox/core";
import type { Store, Stored } from "./store.ts";

const FORMAT = "bundlebox-ledger";
const VERSION = 1;
const LONGEST_LINE_MB = 64;
const NEWLINE = 10;

export interface Contents {
  ledger: Store["ledger"];
  entries: number;
}

/** The file is whole and on disk when this returns. It never replaces one, and leaves none if it fails. */
export async function writeExport(
  file: string,
  ledger: Store["ledger"],
  entries: Iterable<Stored>,
): Promise<Contents> {
  let written = 0;
  function* lines(): Iterable<string> {
    const digest = createHash("sha256");
    yield `${JSON.stringify({ format: FORMAT, version: VERSION, ledger })}\n`;
    for (const entry of entries) {
      const line = lineOf({ ...entry, data: JSON.parse(entry.data) });
      digest.update(line);
      written++;
      yield line;
    }
    yield `${JSON.stringify({ entries: written, sha256: digest.digest("hex") })}\n`;
  }

  let isOurs = false;
  try {
    const fd = fs.openSync(file, "wx", 0o600);
    isOurs = true;
    const output = fs.createWriteStream(file, { fd, flush: true });
    await (file.endsWith(".gz") ? pipeline(lines, createGzip(), output) : pipeline(lines, output));
  } catch (cause) {
    if (isOurs) fs.rmSync(file);
    const fix = isOurs
      ? "Make room on the disk, and verify the ledger."
      : "Name a new file in a folder that exists.";
    throw new UserError(`${file} cannot be written: ${messageOf(cause)}.`, fix, { cause });
  }
  return { ledger, entries: written };
}

/** `take` gets entries before the file is known to be whole, so nothing may be kept unless this returns. */
export async function readExport(file: string, take: (entry: Stored) => void = () => {}): Promise<Contents> {
  const refuse = (
    why: string,
    fix = "Export it again, and copy it as it is. Nothing was changed.",
  ): never => {
    throw new UserError(`${file} ${why}.`, fix);
  };
  const digest = createHash("sha256");
  let [lineNumber, entries, lastSeq] = [0, 0, 0];
  let header: Record<string, unknown> | undefined;
  let trailer: Record<string, unknown> | undefined;

  const input = bytesOf(file);
  try {
    for await (const line of createInterface({ input, crlfDelay: Infinity })) {
      lineNumber++;
      if (!line.trim()) continue;
      const value = parsed(line.trim());
      if (!header) {
        header = value?.format === FORMAT ? value : refuse("does not start as a ledger export in UTF-8 does");
        if (header.version !== VERSION)
          refuse(
            `has version ${String(header.version)}, and this release reads ${VERSION}`,
            "Upgrade bundlebox.",
          );
      } else if (trailer) refuse(`goes on after its end, at line ${lineNumber}`);
      else if (value && "sha256" in value) trailer = value;
      else if (!isEntry(value) || value.seq <= lastSeq) refuse(`has no sound entry at line ${lineNumber}`);
      else {
        digest.update(lineOf(value));
        [entries, lastSeq] = [entries + 1, value.seq];
        take({ ...value, data: JSON.stringify(value.data) });
      }
    }
  } catch (cause) {
    if (isUserError(cause)) throw cause;
    refuse(
      `cannot be read: ${messageOf(cause)}`,
      "Check its path, and that it is a whole export. Nothing was changed.",
    );
  } finally {
    input.destroy();
  }
  if (!header) return refuse("is empty");
  if (!trailer) return refuse(`is cut short, after line ${lineNumber}`);
  if (trailer.entries !== entries || trailer.sha256 !== digest.digest("hex"))
    refuse("was changed after it was exported: its digest does not match");
  return { ledger: header.ledger === "user" ? "user" : "project", entries };
}

type Parsed = Omit<Stored, "data"> & { data: unknown };

function lineOf({ seq, time, stream, type, version, data }: Parsed): string {
  // Some line readers end a line at these two characters as well.
  const json = JSON.stringify({ seq, time, stream, type, version, data });
  return `${json.replaceAll(/[\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`)}\n`;
}

function parsed(line: string): Record<string, unknown> | undefined {
  try {
    return { ...(JSON.parse(line) as object) };
  } catch {
    return undefined;
  }
}

function isEntry(value: Partial<Parsed> = {}): value is Parsed {
  const { seq, time, stream, type, version, data } = value;
  return (
    [seq, version].every(Number.isSafeInteger) &&
    [time, stream, type].every((text) => typeof text === "string") &&
    data !== undefined
  );
}

function bytesOf(file: string): Readable {
  let length = 0;
  const limited = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      length = chunk.includes(NEWLINE) ? 0 : length + chunk.length;
      done(length > LONGEST_LINE_MB * 1e6 ? new Error(`a line is over ${LONGEST_LINE_MB} MB`) : null, chunk);
    },
  });
  // An error anywhere destroys the last stream with it, and so reaches its reader.
  pipe([fs.createReadStream(file), ...(file.endsWith(".gz") ? [createGunzip()] : []), limited], () => {});
  return limited;
}
