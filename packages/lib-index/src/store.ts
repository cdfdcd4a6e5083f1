// Cache files are replaced whole, so readers and writers need no lock; the last writer wins.
import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";
import { messageOf } from "@bundlebox/core";
import { analysisVersion, type Kernel, loadKernel } from "@bundlebox/kernel";
import type { IndexHost } from "./types.ts";

/** A record of JSON values and typed arrays. It reads as undefined when absent, damaged or of another version. */
export interface Slot<Data> {
  read(): Data | undefined;
  write(data: Data): void;
}

export type Cache = <Data>(name: string) => Promise<Slot<Data>>;

/** Raised whenever the shape of anything stored changes. */
const FORMAT = 3;

export function openCache(host: IndexHost, kernel: Kernel): Cache {
  const version = `${FORMAT} ${analysisVersion()}`;
  return async <Data>(name: string): Promise<Slot<Data>> => {
    const bytes = await kernel.read(path.join(host.mainRoot, ".bundlebox", "var", "cache", name));
    return {
      read: () =>
        decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), version) as Data | undefined,
      write(data) {
        try {
          replace(path.join(host.stateFolder("cache"), name), encode(data as object, version));
        } catch (error) {
          host.log.debug({ cause: messageOf(error) }, "the index cache was not saved");
        }
      },
    };
  };
}

/** Worktrees share one cache folder, so what describes a single checkout has this in its name. */
export function checkoutName({ root }: IndexHost): string {
  return createHash("sha1").update(root).digest("hex").slice(0, 12);
}

/** A slot of this checkout's, for data that another library derives. */
export async function checkoutSlot<Data>(host: IndexHost, kind: string): Promise<Slot<Data>> {
  return openCache(host, await loadKernel(host.env.BB_KERNEL))(`${kind}-${checkoutName(host)}`);
}

const ARRAYS = { Uint8Array, Uint32Array, Float64Array };
const ALIGNMENT = 8;

/** A file is its checksum, the length of this header, the header, and then each array as it lies in memory. */
interface Header {
  version: string;
  values: Record<string, unknown>;
  arrays: [key: string, type: keyof typeof ARRAYS, length: number][];
}

function padded(length: number): number {
  return Math.ceil(length / ALIGNMENT) * ALIGNMENT;
}

function decode(bytes: Buffer, version: string): unknown {
  try {
    const headerEnd = ALIGNMENT + bytes.readUInt32LE(4);
    const header = JSON.parse(bytes.toString("utf8", ALIGNMENT, headerEnd)) as Header;
    if (header.version !== version) return undefined;
    let offset = padded(headerEnd);
    for (const [key, type, length] of header.arrays) {
      const array = new ARRAYS[type](bytes.buffer as ArrayBuffer, bytes.byteOffset + offset, length);
      header.values[key] = array;
      offset += padded(array.byteLength);
    }
    return header.values;
  } catch {
    return undefined;
  }
}

function encode(data: object, version: string): Buffer {
  const header: Header = { version, values: {}, arrays: [] };
  const sections: Uint8Array[] = [];
  for (const [key, value] of Object.entries(data)) {
    const type = (Object.keys(ARRAYS) as (keyof typeof ARRAYS)[]).find(
      (name) => value instanceof ARRAYS[name],
    );
    if (type) {
      header.arrays.push([key, type, value.length]);
      sections.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    } else header.values[key] = value;
  }
  const json = Buffer.from(JSON.stringify(header));
  const parts = [json, ...sections].flatMap((part) => [
    part,
    Buffer.alloc(padded(part.length) - part.length),
  ]);
  const bytes = Buffer.concat([Buffer.alloc(ALIGNMENT), ...parts]);
  bytes.writeUInt32LE(json.length, 4);
  bytes.writeUInt32LE(zlib.crc32(bytes.subarray(4)), 0);
  return bytes;
}

function replace(file: string, bytes: Buffer): void {
  const temporary = `${file}.${randomUUID()}`;
  try {
    fs.writeFileSync(temporary, bytes, { mode: 0o600 });
    fs.renameSync(temporary, file);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}
