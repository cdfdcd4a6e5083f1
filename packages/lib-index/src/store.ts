// Cache files are replaced whole, so readers and writers need no lock; the last writer wins.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import v8 from "node:v8";
import zlib from "node:zlib";
import { type Host, messageOf } from "@bundlebox/core";

/** Something kept between runs. It reads as undefined when absent, damaged or of another version. */
export interface Slot<Data> {
  read(): Data | undefined;
  write(data: Data): void;
}

export type Cache = <Data>(name: string) => Slot<Data>;

/** Raised whenever the shape of anything stored changes. */
const FORMAT = 2;

export function openCache(host: Host, analysisVersion: string): Cache {
  const version = `${FORMAT} ${analysisVersion}`;
  return <Data>(name: string): Slot<Data> => ({
    read() {
      const stored = readChecked(path.join(host.mainRoot, ".bundlebox", "var", "cache", name));
      return stored?.version === version ? (stored.data as Data) : undefined;
    },
    write(data) {
      try {
        writeChecked(path.join(host.stateFolder("cache"), name), { version, data });
      } catch (error) {
        host.log.debug({ cause: messageOf(error) }, "the index cache was not saved");
      }
    },
  });
}

interface Stored {
  version: string;
  data: unknown;
}

function readChecked(file: string): Stored | undefined {
  try {
    const bytes = fs.readFileSync(file);
    const body = bytes.subarray(0, -4);
    return zlib.crc32(body) === bytes.readUInt32LE(body.length)
      ? (v8.deserialize(body) as Stored)
      : undefined;
  } catch {
    return undefined;
  }
}

function writeChecked(file: string, stored: Stored): void {
  const body = v8.serialize(stored);
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(zlib.crc32(body));
  const temporary = `${file}.${randomUUID()}`;
  try {
    fs.writeFileSync(temporary, body, { mode: 0o600 });
    fs.appendFileSync(temporary, checksum);
    fs.renameSync(temporary, file);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}
