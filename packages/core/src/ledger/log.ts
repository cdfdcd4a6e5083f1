import type { Entry, EntryTypes, Ledger, Projection } from "../contract/ledger.ts";
import { type Database, transaction } from "./database.ts";

/** Small enough that a write transaction stays far below 50 ms. */
const ENTRIES_PER_TRANSACTION = 500;

/** A projection at this position is out of step with entries that were pruned or imported, and starts again. */
export const REBUILD = -1;

type StoredEntry = Omit<Entry, "data"> & { data: string };

export type Log = Omit<Ledger, "require">;

export function logOn(database: Database): Log {
  const select = (where: string[], values: (string | number)[], tail: string): Entry[] => {
    const query = `SELECT * FROM entries WHERE ${["1", ...where].join(" AND ")} ${tail}`;
    const stored = database.prepare(query).all(...values) as StoredEntry[];
    return stored.map((entry) => ({ ...entry, data: JSON.parse(entry.data) }) as Entry);
  };
  const ofTypes = "type IN (SELECT value FROM json_each(?))";

  const positionOf = ({ name, version }: Projection<unknown>): number | undefined =>
    (
      database
        .prepare("SELECT seq FROM projections WHERE name = ? AND version = ? AND seq != ?")
        .get(name, version, REBUILD) as { seq: number } | undefined
    )?.seq;

  const entriesAfter = (seq: number, { types }: Projection<unknown>, limit: number): Entry[] =>
    select(["seq > ?", ofTypes], [seq, JSON.stringify(types), limit], "ORDER BY seq LIMIT ?");

  const catchUp = (projection: Projection<unknown>): void => {
    const { name, version } = projection;
    const position = positionOf(projection);
    if (position === undefined) database.prepare("DELETE FROM projection_rows WHERE name = ?").run(name);
    const get = database.prepare("SELECT data FROM projection_rows WHERE name = ? AND key = ?");
    const set = database.prepare(
      "INSERT INTO projection_rows VALUES (?, ?, ?) ON CONFLICT (name, key) DO UPDATE SET data = excluded.data",
    );
    const rows = {
      get(key: string): unknown {
        const row = get.get(name, key) as { data: string } | undefined;
        return row && JSON.parse(row.data);
      },
      set: (key: string, row: unknown): void => void set.run(name, key, JSON.stringify(row)),
    };
    const entries = entriesAfter(position ?? 0, projection, ENTRIES_PER_TRANSACTION);
    for (const entry of entries) projection.apply(rows, entry);
    const reached = entries.at(-1)?.seq ?? position ?? 0;
    database.prepare("INSERT OR REPLACE INTO projections VALUES (?, ?, ?)").run(name, version, reached);
  };

  return {
    append(stream, type, data, schemaVersion = 1) {
      const items = Array.isArray(data) ? data : [data];
      const insert = database.prepare(
        "INSERT INTO entries (time, stream, type, version, data) VALUES (?, ?, ?, ?, ?)",
      );
      for (let start = 0; start < items.length; start += ENTRIES_PER_TRANSACTION) {
        const batch = items.slice(start, start + ENTRIES_PER_TRANSACTION).map((item) => JSON.stringify(item));
        transaction(database, () => {
          const time = new Date().toISOString();
          for (const json of batch) insert.run(time, stream, type, schemaVersion, json);
        });
      }
    },

    read<Type extends keyof EntryTypes>({
      stream,
      types,
      newestFirst,
      limit = -1,
    }: Parameters<Ledger["read"]>[0]) {
      const where = [...(stream === undefined ? [] : ["stream = ?"]), ...(types ? [ofTypes] : [])];
      const values = [
        ...(stream === undefined ? [] : [stream]),
        ...(types ? [JSON.stringify(types)] : []),
        limit,
      ];
      return select(where, values, `ORDER BY seq ${newestFirst ? "DESC" : "ASC"} LIMIT ?`) as Entry<Type>[];
    },

    project<Row, Type extends keyof EntryTypes>(typed: Projection<Row, Type>, prefix = "") {
      const projection = typed as unknown as Projection<unknown>;
      const isBehind = (): boolean => {
        const position = positionOf(projection);
        return position === undefined || entriesAfter(position, projection, 1).length > 0;
      };
      while (isBehind()) transaction(database, () => catchUp(projection));
      const stored = database
        .prepare("SELECT data FROM projection_rows WHERE name = ? AND key BETWEEN ? AND ? ORDER BY rowid")
        .all(projection.name, prefix, `${prefix}\u{10FFFF}`) as { data: string }[];
      return stored.map(({ data }) => JSON.parse(data) as Row);
    },
  };
}
