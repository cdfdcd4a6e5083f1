import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Ledger } from "../contract/ledger.ts";
import { isUserError, messageOf, UserError } from "../errors.ts";
import { makeStateFolder } from "../places.ts";
import { BUSY_TIMEOUT_MS, type Database, openDatabase } from "./database.ts";
import { type Log, logOn } from "./log.ts";
import { drainSpool } from "./spool.ts";

/** A command that stays up, as the console does, takes in what hooks leave meanwhile. */
const DRAIN_EVERY_MS = 2000;

/** For projections that need tables of their own. */
export interface Direct {
  withDatabase<Result>(use: (database: Database) => Result): Result;
}

interface Opened {
  database: Database;
  log: Log;
  /** Why nothing written here will last. */
  problem?: UserError;
  hasHistory: boolean;
  scratch?: string;
}

/**
 * Opens the ledger on first use. Where it cannot be written, as in an agent's sandbox, commands
 * work on a throwaway copy, or failing that in memory, so that `read` commands still answer.
 */
export function lazyLedger(
  mainRoot: string,
  warn: (text: string) => void,
  waitMs = BUSY_TIMEOUT_MS,
): Ledger & Direct & { close(): void } {
  const file = path.join(mainRoot, ".bundlebox", "var", "ledger.db");
  let opened: Opened | undefined;
  let warned = false;
  let drainedAt = -Infinity;

  const open = (): Opened => {
    opened ??= openOrStandIn(mainRoot, file, waitMs);
    if (!opened.problem && !opened.database.isTransaction && performance.now() - drainedAt > DRAIN_EVERY_MS) {
      drainedAt = performance.now();
      // What hooks have left can wait for a later command, so a command that only reads is not held up.
      opened.database.exec("PRAGMA busy_timeout = 0");
      try {
        drainSpool(mainRoot, opened.log.append);
      } catch {
        // An unreadable spool keeps its entries.
      }
      opened.database.exec(`PRAGMA busy_timeout = ${Math.floor(waitMs)}`);
    }
    return opened;
  };
  const withLog = <Result>(use: (log: Log) => Result): Result => {
    const { log, problem } = open();
    if (problem && !warned) warn(`${problem.message} This command's results are not recorded.`);
    warned = true;
    try {
      return use(log);
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === "ERR_SQLITE_ERROR" ? unusable(file, error) : error;
    }
  };

  return {
    append: (...values) => withLog((log) => log.append(...values)),
    read: (query) => withLog((log) => log.read(query)),
    project: (projection, prefix) => withLog((log) => log.project(projection, prefix)),
    withDatabase: (use) => withLog(() => use(open().database)),
    require(access) {
      const { problem, hasHistory } = open();
      if (problem && (access === "writable" || !hasHistory)) throw problem;
    },
    close() {
      opened?.database.close();
      if (opened?.scratch) fs.rmSync(opened.scratch, { recursive: true, force: true });
      opened = undefined;
    },
  };
}

function openOrStandIn(mainRoot: string, file: string, waitMs: number): Opened {
  const on = (place: string): Pick<Opened, "database" | "log"> => {
    const database = openDatabase(place, undefined, waitMs);
    return { database, log: logOn(database) };
  };
  try {
    makeStateFolder(mainRoot, []);
    if (fs.existsSync(file)) fs.accessSync(file, fs.constants.W_OK);
    return { ...on(file), hasHistory: true };
  } catch (error) {
    if (isUserError(error)) throw error;
    const problem = unusable(file, error);
    if (!fs.existsSync(file)) return { ...on(":memory:"), problem, hasHistory: true };
    let scratch: string | undefined;
    try {
      scratch = fs.mkdtempSync(path.join(os.tmpdir(), "bb-ledger-"));
      const copy = path.join(scratch, "ledger.db");
      for (const suffix of ["", "-wal"]) {
        if (fs.existsSync(file + suffix)) fs.writeFileSync(copy + suffix, fs.readFileSync(file + suffix));
      }
      return { ...on(copy), problem, hasHistory: true, scratch };
    } catch {
      return { ...on(":memory:"), problem, hasHistory: false, scratch };
    }
  }
}

function unusable(file: string, cause: unknown): UserError {
  const fix = /not a database|malformed/.test(messageOf(cause))
    ? "The file is damaged and was left as it is. Restore it, or move it away to start a new one."
    : "Make sure that its folder is writable and that the disk has room.";
  // SQLite calls a full disk an I/O error where it cannot grow its side files.
  const isFull = /disk I\/O/.test(messageOf(cause)) && fs.statfsSync(path.dirname(file)).bavail === 0;
  return new UserError(
    `The ledger ${file} cannot be used: ${isFull ? "the disk is full" : messageOf(cause)}.`,
    fix,
    { cause },
  );
}
