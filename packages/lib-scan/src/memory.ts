// What a detector made of each file, kept by content so that a rescan reads only what has changed.
import type { FileInfo } from "@bundlebox/core";
import type { Cache } from "@bundlebox/lib-index";
import type { SafeReport } from "./findings.ts";

export interface FileResult {
  reports?: SafeReport[];
  fact?: unknown;
}

export interface Memory {
  recall(file: FileInfo): FileResult | undefined;
  keep(file: FileInfo, result: FileResult): void;
  save(): void;
}

interface Stored {
  stamp: string;
  /** Most files give nothing, and their keys load faster as one string. */
  empty: string;
  results: [key: string, result: FileResult][];
}

const NOTHING: FileResult = {};
/** Every detector asks about the same files, and a string that is reused need not be hashed again. */
const keys = new WeakMap<FileInfo, string>();

function keyOf(file: FileInfo): string {
  const key = keys.get(file) ?? [file.hash.slice(0, 14), file.role, file.path].join(" ");
  keys.set(file, key);
  return key;
}

/** `stamp` changes with the detector's code. Without one, nothing is kept. */
export async function openMemory(cache: Cache, name: string, stamp: string | undefined): Promise<Memory> {
  if (stamp === undefined) return { recall: () => undefined, keep() {}, save() {} };
  const slot = await cache<Stored>(name);
  const stored = slot.read();
  const isCurrent = stored?.stamp === stamp;
  const known = new Map(isCurrent ? stored.results : []);
  for (const key of isCurrent ? stored.empty.split("\0") : []) known.set(key, NOTHING);
  const inUse = new Map<string, FileResult>();
  let news = 0;
  return {
    recall(file) {
      const key = keyOf(file);
      const result = known.get(key);
      if (result) inUse.set(key, result);
      return result;
    },
    keep(file, result) {
      inUse.set(keyOf(file), result.reports || result.fact !== undefined ? result : NOTHING);
      news++;
    },
    save() {
      // Checking a few files again costs less than writing out thousands.
      if (news === 0 || news * 1000 < inUse.size) return;
      const [empty, results]: [string[], Stored["results"]] = [[], []];
      inUse.forEach((result, key) => (result === NOTHING ? empty.push(key) : results.push([key, result])));
      slot.write({ stamp, empty: empty.join("\0"), results });
    },
  };
}
