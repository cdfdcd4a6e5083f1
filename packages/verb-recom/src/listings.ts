// A record keeps one hash for many files. Their own hashes are cached here, so that a stale one can name them.
import fs from "node:fs";
import path from "node:path";
import type { Host } from "@bundlebox/core";
import { readData, replaceFile } from "@bundlebox/lib-files";

/** A hash by path. */
export type Listing = Record<string, string>;

/** Undefined where nothing can be stored, as in an agent's sandbox. */
function fileOf(host: Host, value: string): string | undefined {
  try {
    return /^[\da-f]+$/.test(value)
      ? path.join(host.stateFolder("cache", "recom"), `${value}.json`)
      : undefined;
  } catch {
    return undefined;
  }
}

export function keepListing(host: Host, value: string, listing: Listing): void {
  const file = fileOf(host, value);
  try {
    if (file && !fs.existsSync(file)) replaceFile(file, JSON.stringify(listing));
  } catch (error) {
    host.log.debug({ error }, "a listing was not cached");
  }
}

/** Undefined when this machine never saw the files as they were. */
export function changedSince(host: Host, was: string, now: Listing): string[] | undefined {
  const file = fileOf(host, was);
  const earlier = file === undefined ? undefined : readData<Listing>(file);
  return (
    earlier &&
    Object.keys({ ...earlier, ...now })
      .filter((name) => earlier[name] !== now[name])
      .toSorted()
  );
}
