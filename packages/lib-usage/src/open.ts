import fs from "node:fs";
import path from "node:path";
import {
  type Activity,
  type EntryTypes,
  type Host,
  isUserError,
  messageOf,
  UserError,
} from "@bundlebox/core";
import { findPlaces } from "@bundlebox/core/internal";
import { type Database, type Log, logOn, openDatabase } from "@bundlebox/core/storage";
import { activityOf } from "./activity.ts";
import { loadPrices, type Prices } from "./prices.ts";
import * as query from "./queries.ts";
import { catchUp } from "./tables.ts";
import { type Reading, update } from "./update.ts";

const FILES_NAMED = 3;

export interface UsageLedger {
  /** Reads whatever the agents' transcripts have gained. The queries answer from what has been read. */
  update(agents?: readonly string[]): Promise<Reading>;
  /** Oldest first. */
  replies(filter: query.Filter): query.CountedReply[];
  /** Priced sums of replies, to group by day, model, project or session. */
  slices(filter: query.Filter): Iterable<query.Slice>;
  sessions(filter: query.Filter): query.Session[];
  sessionsOf(slices: Iterable<query.Slice>): query.Session[];
  /** A session's transcripts, deleted ones included. */
  filesOf(agent: string, session: string): string[];
  /** The latest report on each window. */
  limits(): EntryTypes["usage.limit"][];
  /** Read from the transcript now, sub-agents included, by time. Null when it is gone or the adapter cannot tell. */
  activity(agent: string, session: string): Promise<Activity[] | null>;
  /** The same, for a report on many sessions: a transcript that cannot be read gives a warning and null. */
  activityOrWarn(agent: string, session: string): Promise<Activity[] | null>;
  prices(): Prices;
  /** The user's ledger itself, for other entries that span projects. */
  log: Log;
  /** Set when the ledger cannot be written. Totals then come from today's transcripts alone, and nothing lasts. */
  problem?: UserError;
  close(): void;
}

/** Updates by one host take turns, or panels that start together would each read and record every transcript. */
const lastUpdate = new WeakMap<Host, Promise<unknown>>();

export function openUsage(host: Host): UsageLedger {
  const { database, problem } = openOrStandIn(path.join(findPlaces(host.cwd, host.env).home, "ledger.db"));
  const log = logOn(database);
  let loaded: Prices | undefined;
  const prices = (): Prices => (loaded ??= loadPrices(host.config));
  const slices: UsageLedger["slices"] = (filter) => query.slices(database, filter, prices());
  return {
    update(agents) {
      const reading = Promise.allSettled([lastUpdate.get(host)]).then(() =>
        update(host, { database, log }, agents),
      );
      lastUpdate.set(host, reading);
      return reading;
    },
    replies: (filter) => query.replies(database, filter),
    slices,
    sessions: (filter) => query.sessions(database, slices(filter)),
    sessionsOf: (chosen) => query.sessions(database, chosen),
    filesOf: (agent, session) => query.fileLister(database)(agent, session),
    limits() {
      catchUp(database);
      return query.limits(database);
    },
    activity: (agent, session) => activityOf(host, database, agent, session),
    activityOrWarn: (agent, session) =>
      activityOf(host, database, agent, session).catch((error: unknown) => {
        host.notify({ type: "warning", text: `Session ${session}: ${messageOf(error)}` });
        return null;
      }),
    prices,
    log,
    problem,
    close: () => database.close(),
  };
}

/** Opens the ledger, brings it up to date, warns of whatever could not be counted, and closes it afterwards. */
export async function withUsage<Result>(
  host: Host,
  use: (usage: UsageLedger, reading: Reading) => Result | Promise<Result>,
): Promise<Result> {
  const usage = openUsage(host);
  const warn = (text: string): void => host.notify({ type: "warning", text });
  try {
    if (usage.problem) warn(`${usage.problem.message} Sessions whose transcripts are gone are left out.`);
    const reading = await usage.update();
    for (const { path: file, reason } of reading.unreadableFiles.slice(0, FILES_NAMED))
      warn(`${file} is not counted: ${reason}`);
    const unnamed = reading.unreadableFiles.length - FILES_NAMED;
    if (unnamed > 0) warn(`Not counted either: ${unnamed} more. "${host.bin} tokens ledger" lists them.`);
    return await use(usage, reading);
  } finally {
    usage.close();
  }
}

function openOrStandIn(file: string): { database: Database; problem?: UserError } {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    if (fs.existsSync(file)) fs.accessSync(file, fs.constants.W_OK);
    return { database: caughtUp(file) };
  } catch (cause) {
    if (isUserError(cause)) throw cause;
    const fix = /not a database|malformed/.test(messageOf(cause))
      ? "The file is damaged and was left as it is. Restore it, or move it away to start a new one."
      : "Make its folder writable, or set BB_HOME to one that is.";
    const problem = new UserError(`The ledger ${file} cannot be used: ${messageOf(cause)}.`, fix, { cause });
    return { database: caughtUp(":memory:"), problem };
  }
}

function caughtUp(file: string): Database {
  const database = openDatabase(file);
  catchUp(database);
  return database;
}
