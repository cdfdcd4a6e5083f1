// Codex can compress a transcript that has been idle for a week. Node 20 has no Zstandard of its own.
import fs from "node:fs";
import { Readable } from "node:stream";
import type { HookPayload } from "@bundlebox/core";
import { asRecord, jsonLines } from "@bundlebox/lib-agent";

export const ROLLOUT_ENDING = /\.jsonl(?:\.zst)?$/;

export const isCompressed = (file: string): boolean => file.endsWith(".zst");

export function rolloutLines(file: string, onUnreadable?: () => void): AsyncIterable<HookPayload> {
  const input = isCompressed(file) ? Readable.from(decompressed(file), { objectMode: false }) : file;
  return jsonLines(input, onUnreadable);
}

/** What `Transcript.lines` gives, for a whole compressed file. */
export async function pickedLines<Name extends string>(
  file: string,
  paths: Record<Name, string>,
  onUnreadable: () => void,
): Promise<Record<Name, unknown>[]> {
  const wanted = Object.entries<string>(paths).map(([name, path]) => ({ name, keys: path.split(".") }));
  const picked: Record<string, unknown>[] = [];
  for await (const line of rolloutLines(file, onUnreadable)) {
    if (line.type === "response_item") continue;
    const valueAt = (keys: string[]): unknown =>
      keys.reduce<unknown>((value, key) => asRecord(value)[key], line) ?? null;
    picked.push(Object.fromEntries(wanted.map(({ name, keys }) => [name, valueAt(keys)])));
  }
  return picked;
}

async function* decompressed(file: string): AsyncIterable<Uint8Array> {
  const { Decompress } = await import("fzstd");
  const ready: Uint8Array[] = [];
  const decoder = new Decompress((block) => ready.push(block));
  for await (const chunk of fs.createReadStream(file)) {
    decoder.push(chunk as Buffer);
    yield* ready.splice(0);
  }
  decoder.push(new Uint8Array(), true);
  yield* ready;
}
