// What was read is appended to the log. These tables are its projection, in which a reply stands once;
// they can be rebuilt from the log, so raising VERSION is all that a change to them needs.
import type { RateLimit } from "@bundlebox/core";
import { type Database, REBUILD, transaction } from "@bundlebox/core/storage";
import { totalsOn } from "./totals.ts";

const VERSION = 2;
const ENTRIES_PER_TRANSACTION = 100;

type Counts = [input: number, cacheRead: number, cacheWrite: number, hourCacheWrite: number, output: number];
export type StoredReply = [id: string, time: number, model: string, ...Counts];

/** What one transcript added to one session. */
export interface Counted {
  agent: string;
  session: string;
  file: string;
  cwd: string | null;
  project: string | null;
  folderKey: string | null;
  isSubagent: boolean;
  replies: StoredReply[];
  totals: { total: StoredReply; covers?: string }[];
}

declare module "@bundlebox/core" {
  interface EntryTypes {
    "usage.counted": Counted;
    /** In a project's ledger: the estimated tokens of an agent's first request, by default and in a lean lane. */
    "agent.probed": { agent: string; default: number; lean: number };
    "usage.limit": Omit<RateLimit, "type"> & { agent: string };
  }
}

const TABLES: Record<string, string> = {
  usage_sessions: `(key INTEGER PRIMARY KEY, agent TEXT, id TEXT, cwd TEXT, project TEXT, folder_key TEXT,
    started INTEGER, UNIQUE (agent, id))`,
  usage_session_files: "(session INTEGER, file TEXT, PRIMARY KEY (session, file)) WITHOUT ROWID",
  usage_replies: `(id TEXT, agent TEXT, session INTEGER, is_subagent INTEGER, time INTEGER, model TEXT, input INTEGER,
    cache_read INTEGER, cache_write INTEGER, hour_cache_write INTEGER, output INTEGER, is_rest INTEGER,
    PRIMARY KEY (id, agent)) WITHOUT ROWID;
    CREATE INDEX usage_replies_by_time ON usage_replies (time)`,
  usage_totals: "(session INTEGER, id TEXT, total TEXT, PRIMARY KEY (session, id)) WITHOUT ROWID",
  usage_limits: `(agent TEXT, name TEXT, window_minutes INTEGER, time INTEGER, used_percent REAL, resets_at INTEGER,
    PRIMARY KEY (agent, name, window_minutes))`,
  usage_bookmarks: `(agent TEXT, file TEXT, stamp TEXT, offset INTEGER, checksum INTEGER, state TEXT,
    unreadable INTEGER, PRIMARY KEY (agent, file))`,
};

export function catchUp(database: Database): void {
  const savedPosition = database.prepare("SELECT seq FROM projections WHERE name = 'usage' AND version = ?");
  const position = (): number | undefined => (savedPosition.get(VERSION) as { seq: number } | undefined)?.seq;
  const next = database.prepare(
    "SELECT seq, type, data FROM entries WHERE seq > ? AND +type IN ('usage.counted', 'usage.limit') ORDER BY seq LIMIT ?",
  );
  const isBehind = (seq = position()): boolean =>
    seq === undefined || seq === REBUILD || next.get(seq, 1) !== undefined;

  while (isBehind()) {
    transaction(database, () => {
      let seq = position();
      if (seq === undefined || seq === REBUILD) {
        // After a prune or an import, what was read is still in the log and need not be read again.
        remakeTables(database, { keepsBookmarks: seq === REBUILD });
        seq = 0;
      }
      const apply = applierOn(database);
      for (const entry of next.all(seq, ENTRIES_PER_TRANSACTION) as {
        seq: number;
        type: string;
        data: string;
      }[]) {
        if (entry.type === "usage.counted") apply.counted(JSON.parse(entry.data) as Counted);
        else apply.limit(entry.data);
        seq = entry.seq;
      }
      apply.finish();
      database.prepare("INSERT OR REPLACE INTO projections VALUES ('usage', ?, ?)").run(VERSION, seq);
    });
  }
}

function remakeTables(database: Database, { keepsBookmarks }: { keepsBookmarks: boolean }): void {
  for (const [name, columns] of Object.entries(TABLES)) {
    if (keepsBookmarks && name === "usage_bookmarks") continue;
    database.exec(`DROP TABLE IF EXISTS ${name}; CREATE TABLE ${name} ${columns}`);
  }
}

function applierOn(database: Database): {
  counted(entry: Counted): void;
  limit(json: string): void;
  finish(): void;
} {
  const sessionTotals = totalsOn(database);
  const sessionKey = database.prepare(
    "INSERT INTO usage_sessions (agent, id) VALUES (?, ?) ON CONFLICT DO UPDATE SET id = id RETURNING key",
  );
  const addFile = database.prepare("INSERT OR IGNORE INTO usage_session_files VALUES (?, ?)");
  const insert = database.prepare(
    "INSERT OR IGNORE INTO usage_replies VALUES (?4, ?1, ?2, ?3, ?5, ?6, ?7, ?8, ?9, ?10, ?11, 0)",
  );
  const raise = database.prepare(
    `UPDATE usage_replies SET input = ?3, cache_read = ?4, cache_write = ?5, hour_cache_write = ?6, output = ?7
     WHERE id = ?1 AND agent = ?2 AND output <= ?7`,
  );
  // A session ran where its first own reply did: a copied one, or a later `cd`, does not move it.
  const place = database.prepare(
    `UPDATE usage_sessions SET cwd = coalesce(?2, cwd), project = coalesce(?3, project), folder_key = ?4,
       started = min(coalesce(started, ?5), ?5)
     WHERE key = ?1 AND (started IS NULL OR started > ?5 OR cwd IS NULL)`,
  );
  const limit = database.prepare(
    `INSERT INTO usage_limits SELECT ?1 ->> 'agent', ?1 ->> 'name', ?1 ->> 'windowMinutes', ?1 ->> 'time',
       ?1 ->> 'usedPercent', ?1 ->> 'resetsAt' WHERE true
     ON CONFLICT DO UPDATE SET time = excluded.time, used_percent = excluded.used_percent, resets_at = excluded.resets_at
     WHERE excluded.time >= time`,
  );

  return {
    finish: sessionTotals.settle,
    limit: (json) => void limit.run(json),
    counted({ agent, session, file, cwd, project, folderKey, isSubagent, replies, totals }) {
      const [{ key }] = sessionKey.all(agent, session) as [{ key: number }];
      addFile.run(key, file);
      let started = Infinity;
      for (const reply of replies) {
        const isNew = insert.run(agent, key, Number(isSubagent), ...reply).changes > 0;
        if (isNew) started = Math.min(started, reply[1]);
        else raise.run(reply[0], agent, ...(reply.slice(3) as Counts));
      }
      for (const { total, covers } of totals)
        if (sessionTotals.add(agent, key, total, covers)) started = Math.min(started, total[1]);
      sessionTotals.touch(agent, key);
      if (started < Infinity) place.run(key, cwd, project, folderKey, started);
    },
  };
}
