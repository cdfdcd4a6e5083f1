// Entries are written before bookmarks and a reply counts once, so a crash, or two processes at once,
// can at worst read something twice.
import { type Database, type Log, transaction } from "@bundlebox/core/storage";
import { type Entries, entriesOf } from "./entries.ts";
import { projectOf } from "./project.ts";
import type { Bookmark, Source, Stretch } from "./read.ts";
import { catchUp } from "./tables.ts";

const ENTRIES_PER_SAVE = 300;

export interface Store {
  database: Database;
  log: Log;
}

export function writerTo({ database, log }: Store): {
  add(source: Source, stretch: Stretch): void;
  save(): void;
} {
  const projects = new Map<string, string>();
  const rememberedProject = (cwd: string): string => {
    const project = projects.get(cwd) ?? projectOf(cwd);
    projects.set(cwd, project);
    return project;
  };
  const mark = database.prepare("INSERT OR REPLACE INTO usage_bookmarks VALUES (?, ?, ?, ?, ?, ?, ?)");
  const waiting: Entries = { counted: [], limits: [] };
  const bookmarks: (Source & Bookmark)[] = [];

  const save = (): void => {
    // A power cut may lose the latest writes, but only in order, and they can be read again.
    database.exec("PRAGMA synchronous = NORMAL");
    log.append("usage", "usage.counted", waiting.counted.splice(0));
    log.append("usage", "usage.limit", waiting.limits.splice(0));
    catchUp(database);
    transaction(database, () => {
      for (const { agent, file, stamp, offset, checksum, state, unreadable } of bookmarks.splice(0))
        mark.run(agent, file, stamp, offset, checksum, state, unreadable);
    });
    database.exec("PRAGMA synchronous = FULL");
  };
  return {
    save,
    add(source, { records, bookmark }) {
      const { counted, limits } = entriesOf(source, records, rememberedProject);
      for (const entry of counted) waiting.counted.push(entry);
      waiting.limits.push(...limits);
      bookmarks.push({ ...source, ...bookmark });
      if (Math.max(waiting.counted.length, bookmarks.length) >= ENTRIES_PER_SAVE) save();
    },
  };
}
