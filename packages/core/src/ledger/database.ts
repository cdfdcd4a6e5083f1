import fs from "node:fs";
import { createRequire } from "node:module";
import type * as Sqlite from "@photostructure/sqlite";
import { UserError } from "../errors.ts";

export type Database = Sqlite.DatabaseSyncInstance;

export const BUSY_TIMEOUT_MS = 15_000;

/** The script at index n takes a ledger from format n to n + 1. Released scripts never change. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE entries (
     seq INTEGER PRIMARY KEY AUTOINCREMENT,
     time TEXT NOT NULL,
     stream TEXT NOT NULL,
     type TEXT NOT NULL,
     version INTEGER NOT NULL,
     data TEXT NOT NULL
   );
   CREATE INDEX entries_by_stream ON entries (stream, seq);
   CREATE INDEX entries_by_type ON entries (type, seq);
   CREATE TABLE projections (name TEXT PRIMARY KEY, version INTEGER NOT NULL, seq INTEGER NOT NULL);
   CREATE TABLE projection_rows (
     name TEXT NOT NULL,
     key TEXT NOT NULL,
     data TEXT NOT NULL,
     UNIQUE (name, key)
   );`,
];

export function openDatabase(file: string, migrations = MIGRATIONS, waitMs = BUSY_TIMEOUT_MS): Database {
  const { DatabaseSync } = createRequire(import.meta.url)("@photostructure/sqlite") as typeof Sqlite;
  // SQLite gives its side files the mode of the main one.
  if (file !== ":memory:" && !fs.existsSync(file)) fs.writeFileSync(file, "", { flag: "a", mode: 0o600 });
  const database = new DatabaseSync(file, { timeout: waitMs });
  try {
    const format = (): number =>
      (database.prepare("PRAGMA user_version").get() as { user_version: number }).user_version;
    if (format() > migrations.length) {
      throw new UserError(
        `${file} has ledger format ${format()}, and this version reads up to ${migrations.length}.`,
        "Upgrade bundlebox. The file was not changed.",
      );
    }
    useWriteAheadLog(database);
    if (format() < migrations.length) {
      transaction(database, () => {
        // Read again under the lock: another process may have migrated meanwhile.
        for (const script of migrations.slice(format())) database.exec(script);
        database.exec(`PRAGMA user_version = ${migrations.length}`);
      });
    }
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Inside another, it is part of that one. */
export function transaction<Result>(database: Database, work: () => Result): Result {
  if (database.isTransaction) return work();
  database.exec("BEGIN IMMEDIATE");
  try {
    const result = work();
    database.exec("COMMIT");
    return result;
  } catch (error) {
    if (database.isTransaction) database.exec("ROLLBACK");
    throw error;
  }
}

export function isBusy(error: unknown): boolean {
  return /locked|busy/i.test(String(error));
}

/** Changing the journal mode ignores the busy timeout, so processes that open a new file together must retry. */
function useWriteAheadLog(database: Database): void {
  for (let waitedMs = 0; ; waitedMs += 10) {
    try {
      database.exec("PRAGMA journal_mode = WAL");
      return;
    } catch (error) {
      if (waitedMs > BUSY_TIMEOUT_MS || !isBusy(error)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}
