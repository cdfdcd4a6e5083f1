import path from "node:path";
import type { Kernel } from "@bundlebox/kernel";
import { readBlobs } from "@bundlebox/lib-git";
import { count, number } from "@bundlebox/lib-text";
import type { Facts, FactStore } from "./facts.ts";
import type { Listed } from "./listing.ts";
import type { IndexHost } from "./types.ts";

/** Bounds the memory held at once, and lets progress show. */
const FILES_PER_CALL = 1000;
/** A second call keeps the cores busy while the last files of the first finish. */
const CALLS_AT_ONCE = 2;

interface Means {
  host: IndexHost;
  kernel: Kernel;
  fromGit: boolean;
  textOnly: boolean;
}

/** The same bytes parse differently under another extension. */
function keyOf({ hash, language }: Listed): string {
  return language ? hash + language : hash;
}

/** The facts of each entry that is not skipped, and how many files had to be analysed for them. */
export async function factsFor(
  entries: Listed[],
  store: FactStore,
  means: Means,
): Promise<{ facts: (Facts | undefined)[]; analysed: number }> {
  const lookUp = (entry: Listed): Facts | undefined => (entry.skipped ? undefined : store.get(keyOf(entry)));
  const known = entries.map(lookUp);
  const unseen = entries.filter((entry, row) => !known[row] && !entry.skipped);
  if (unseen.length === 0) return { facts: known, analysed: 0 };

  const distinct = new Set(new Map(unseen.map((entry) => [keyOf(entry), entry])).values());
  await analyseAll([...distinct], store, means);
  // A copy is left over when its twin changed or vanished as it was being read.
  const leftOver = unseen.filter((entry) => !distinct.has(entry) && !lookUp(entry));
  await analyseAll(leftOver, store, means);
  // Facts without outlines must not stand in for whole ones later.
  if (!means.textOnly) store.save(() => entries.map(keyOf));
  return {
    facts: entries.map((entry, row) => known[row] ?? lookUp(entry)),
    analysed: distinct.size + leftOver.length,
  };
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
  { host, kernel, fromGit, textOnly }: Means,
): Promise<void> {
  const hashes = entries.map(({ hash }) => hash);
  const blobs = fromGit ? await readBlobs(host, hashes) : [];
  const analyses = await kernel.analyse(
    entries.map((entry, index) => ({
      file: fromGit ? "" : host.root + path.sep + entry.path,
      bytes: blobs[index],
      language: textOnly ? undefined : entry.language,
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
