// Brings the user's ledger up to date.
import fs from "node:fs";
import { type Host, messageOf, type Transcripts } from "@bundlebox/core";
import type { Database } from "@bundlebox/core/storage";
import { type Bookmark, readStretch, type Source, type Stretch } from "./read.ts";
import { type Store, writerTo } from "./writer.ts";

const FILES_READ_AHEAD = 8;
const FILES_PER_NOTICE = 500;

export interface Reading {
  /** The transcripts that are there now. */
  found: number;
  /** Those that were new or had changed. */
  read: number;
  /** Lines that are left out of every total, in this reading or an earlier one. */
  unreadableLines: { path: string; lines: number }[];
  /** Files and folders that could not be read at all. They are tried again next time. */
  unreadableFiles: { path: string; reason: string }[];
}

export async function update(host: Host, store: Store, agents?: readonly string[]): Promise<Reading> {
  const reading: Reading = { found: 0, read: 0, unreadableLines: [], unreadableFiles: [] };
  const names = host
    .list("adapters")
    .filter(({ name, transcripts }) => transcripts && (agents?.includes(name) ?? true))
    .map(({ name }) => name);
  const parts = await Promise.all(names.map((name) => host.load("adapters", name, "transcripts")));
  for (const [index, part] of parts.entries()) {
    const agent = names[index] as string;
    const changed = findChanged(host, store.database, { agent, part }, reading);
    if (changed.length > 0) await readAll(host, store, changed, reading);
    placeByFolderKey(host, store.database, agent, part);
  }
  reading.unreadableLines = store.database
    .prepare("SELECT file AS path, unreadable AS lines FROM usage_bookmarks WHERE unreadable > 0")
    .all()
    .map((row: Reading["unreadableLines"][number]) => ({ ...row }));
  return reading;
}

/** Oldest first, so that a reply which a fork has copied goes to the session that made it. */
function findChanged(
  host: Host,
  database: Database,
  adapter: Pick<Source, "agent" | "part">,
  reading: Reading,
): Source[] {
  const { stamps } = database
    .prepare("SELECT json_group_object(file, stamp) AS stamps FROM usage_bookmarks WHERE agent = ?")
    .get(adapter.agent) as { stamps: string };
  const known = JSON.parse(stamps) as Record<string, string>;
  const changed: (Source & { born: number })[] = [];
  const files = attempt(reading, adapter.agent, () => adapter.part.find(host.env)) ?? [];
  for (const file of files) {
    const stats = attempt(reading, file, () => fs.statSync(file, { throwIfNoEntry: false }));
    if (!stats?.isFile()) continue;
    // SQLite's latest writes are in a file beside the database.
    const beside = file.endsWith(".db") ? fs.statSync(`${file}-wal`, { throwIfNoEntry: false }) : undefined;
    const stamp = `${stats.size} ${stats.ctimeMs} ${beside?.size ? `${beside.size} ${beside.mtimeMs}` : ""}`;
    const born = Math.min(stats.birthtimeMs || Infinity, stats.mtimeMs);
    reading.found++;
    if (known[file] !== stamp) changed.push({ ...adapter, file, files, size: stats.size, stamp, born });
  }
  return changed.toSorted((a, b) => a.born - b.born);
}

function attempt<Result>(reading: Reading, path: string, work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    reading.unreadableFiles.push({
      path: (error as NodeJS.ErrnoException).path ?? path,
      reason: messageOf(error),
    });
    return undefined;
  }
}

async function readAll(host: Host, store: Store, sources: Source[], reading: Reading): Promise<void> {
  const { loadKernel } = await import("@bundlebox/kernel");
  const kernel = await loadKernel(host.env.BB_KERNEL);
  // Replies have random ids, so each one goes to another page.
  store.database.exec("PRAGMA cache_size = -12000");
  const writer = writerTo(store);
  const bookmarkOf = store.database.prepare("SELECT * FROM usage_bookmarks WHERE agent = ? AND file = ?");
  const read = (source: Source, from?: Bookmark): Promise<Stretch | undefined> =>
    readStretch(
      source,
      from ?? (bookmarkOf.get(source.agent, source.file) as Bookmark | undefined),
      kernel,
    ).catch((error: unknown) => {
      if (fs.existsSync(source.file))
        reading.unreadableFiles.push({ path: source.file, reason: messageOf(error) });
      return undefined;
    });

  const ahead = sources.slice(0, FILES_READ_AHEAD).map((source) => read(source));
  try {
    for (const [index, source] of sources.entries()) {
      if (host.signal.aborted) break;
      if ((index + 1) % FILES_PER_NOTICE === 0)
        host.notify({
          type: "progress",
          key: "usage",
          text: `Reading transcripts: ${index + 1} of ${sources.length}`,
        });
      const upcoming = sources[index + FILES_READ_AHEAD];
      if (upcoming) ahead.push(read(upcoming));
      let stretch = await ahead.shift();
      if (stretch) reading.read++;
      while (stretch) {
        const following = stretch.hasMore ? read(source, stretch.bookmark) : undefined;
        writer.add(source, stretch);
        stretch = await following;
      }
    }
    writer.save();
    host.signal.throwIfAborted();
  } finally {
    host.notify({ type: "progress", key: "usage", text: null });
  }
}

/** A folder's key cannot be turned back into the folder, so such a session is placed once bundlebox is used there. */
function placeByFolderKey(host: Host, database: Database, agent: string, part: Transcripts): void {
  const unplaced = "WHERE agent = ? AND cwd IS NULL AND folder_key = ?";
  for (const folder of new Set([host.cwd, host.root, host.mainRoot])) {
    const key = part.folderKey?.(folder);
    if (key === undefined || !database.prepare(`SELECT 1 FROM usage_sessions ${unplaced}`).get(agent, key))
      continue;
    database
      .prepare(`UPDATE usage_sessions SET cwd = ?, project = ? ${unplaced}`)
      .run(folder, host.mainRoot, agent, key);
  }
}
