import fs from "node:fs";
import path from "node:path";
import { type Host, isUserError, messageOf, type PruneRequest, UserError } from "@bundlebox/core";
import { ownHome } from "@bundlebox/core/internal";
import { type Database, openDatabase, REBUILD } from "@bundlebox/core/storage";

export const USER_INPUT = {
  type: "boolean",
  default: false,
  summary: "The user's ledger, which holds usage in every project, in place of this project's",
} as const;

/** An entry as it is stored, with its data as JSON text. */
export interface Stored {
  seq: number;
  time: string;
  stream: string;
  type: string;
  version: number;
  data: string;
}

export interface Store {
  ledger: PruneRequest["ledger"];
  path: string;
}

export function storeOf(host: Host, isUsers: boolean): Store {
  return isUsers
    ? { ledger: "user", path: path.join(ownHome(host.env), "ledger.db") }
    : { ledger: "project", path: path.join(host.stateFolder(), "ledger.db") };
}

export function flagOf({ ledger }: Pick<Store, "ledger">): string {
  return ledger === "user" ? " --user" : "";
}

/** Unlike a host's ledger, this one never falls back on a stand-in. */
export async function withDatabase<Result>(
  host: Host,
  store: Store,
  use: (database: Database) => Result | Promise<Result>,
): Promise<Result> {
  // This takes in what hooks have left.
  if (store.ledger === "project") host.ledger.require("readable");
  let database: Database | undefined;
  try {
    fs.mkdirSync(path.dirname(store.path), { recursive: true, mode: 0o700 });
    return await use((database = openDatabase(store.path)));
  } catch (cause) {
    if (isUserError(cause) || !(cause as NodeJS.ErrnoException).code) throw cause;
    throw new UserError(
      `The ledger ${store.path} cannot be used: ${messageOf(cause)}.`,
      `Make sure that its folder is writable and has room, and run "${host.bin} ledger verify${flagOf(store)}".`,
      { cause },
    );
  } finally {
    database?.close();
  }
}

/** One statement, and so one consistent view however long the reading takes. */
export function* entriesIn(database: Database, table = "entries"): Iterable<Stored> {
  yield* database.prepare(`SELECT * FROM ${table} ORDER BY seq`).iterate() as Iterable<Stored>;
}

/** Call it in the transaction that removes or reorders entries. */
export function restartProjections(database: Database): void {
  database.prepare("UPDATE projections SET seq = ?").run(REBUILD);
  database.exec("DELETE FROM projection_rows");
}
