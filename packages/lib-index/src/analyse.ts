import path from "node:path";
import type { Host } from "@bundlebox/core";
import { type Kernel, languageOf } from "@bundlebox/kernel";
import { readBlobs } from "@bundlebox/lib-git";
import { count, number } from "@bundlebox/lib-text";
import type { FactStore } from "./facts.ts";
import type { Listed } from "./listing.ts";

/** Bounds the memory held at once, and lets progress show. */
const FILES_PER_CALL = 1000;
/** A second call keeps the cores busy while the last files of the first finish. */
const CALLS_AT_ONCE = 2;

interface Means {
  host: Host;
  kernel: Kernel;
  fromGit: boolean;
}

/** The same bytes parse differently under another extension. */
export function keyOf(entry: Listed): string {
  return entry.hash + (languageOf(entry.path) ?? "");
}

/** Adds what the store lacks, and says how many files that took. */
export async function analyseUnseen(entries: Listed[], facts: FactStore, means: Means): Promise<number> {
  const isUnseen = (entry: Listed): boolean => !facts.has(keyOf(entry));
  const unseen = entries.filter(isUnseen);
  if (unseen.length === 0) return 0;
  const distinct = new Set(new Map(unseen.map((entry) => [keyOf(entry), entry])).values());
  await analyseAll([...distinct], facts, means);
  // A copy is left over when its twin changed or vanished as it was being read.
  const leftOver = unseen.filter((entry) => !distinct.has(entry) && isUnseen(entry));
  await analyseAll(leftOver, facts, means);
  facts.save(() => entries.map(keyOf));
  return distinct.size + leftOver.length;
}

async function analyseAll(entries: Listed[], facts: FactStore, means: Means): Promise<void> {
  const { host } = means;
  let [next, done] = [0, 0];
  const work = async (): Promise<void> => {
    while (next < entries.length) {
      const batch = entries.slice(next, (next += FILES_PER_CALL));
      await analyseBatch(batch, facts, means);
      host.signal.throwIfAborted();
      done += batch.length;
      if (done < entries.length)
        host.notify({
          type: "progress",
          key: "index",
          text: `${number(done)} of ${count(entries.length, "file")}`,
        });
    }
  };
  await Promise.all(Array.from({ length: CALLS_AT_ONCE }, work));
  host.notify({ type: "progress", key: "index", text: null });
}

async function analyseBatch(
  entries: Listed[],
  facts: FactStore,
  { host, kernel, fromGit }: Means,
): Promise<void> {
  const hashes = entries.map(({ hash }) => hash);
  const blobs = fromGit ? await readBlobs(host, hashes) : [];
  const analyses = await kernel.analyse(
    entries.map((entry, index) => ({
      file: fromGit ? "" : host.root + path.sep + entry.path,
      bytes: blobs[index],
      language: languageOf(entry.path),
    })),
  );
  for (const [index, analysis] of analyses.entries()) {
    const entry = entries[index];
    if (!entry || analysis.skipped === "unreadable") continue;
    // The file may have changed since it was hashed; facts are filed under the bytes that they describe.
    if (!fromGit) entry.hash = analysis.hash;
    facts.add(keyOf(entry), analysis);
  }
}
