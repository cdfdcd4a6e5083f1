// A source's rows are copied into a database in memory, so no query can reach a ledger.
import { type Frame, type Host, suggest, UserError } from "@bundlebox/core";
import { type Database, openDatabase } from "@bundlebox/core/storage";

export type Columns = Frame["columns"];
export type Value = string | number | null;
export type Row = Record<string, Value>;

export type Rows = Awaited<ReturnType<Frame["rows"]>>;

export interface Source {
  name: string;
  columns: Columns;
  /** Holds one table, `frame`. */
  database: Database;
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function loadFrame(host: Host, name: string): Promise<Frame> {
  const names = host.list("frames").map((each) => each.name);
  if (!names.includes(name)) throw new UserError(`There is no source "${name}".`, suggest(name, names));
  return host.load("frames", name);
}

/** `rows` are the frame's own, some of them, or none when a query is only to be checked. */
export function withSource<Result>(
  name: string,
  columns: Columns,
  rows: Rows,
  use: (source: Source) => Result,
): Result {
  const database = openDatabase(":memory:", []);
  try {
    const names = Object.keys(columns);
    database.exec(`CREATE TABLE frame (${names.map(quoted).join()}); BEGIN`);
    const insert = database.prepare(`INSERT INTO frame VALUES (${names.map(() => "?").join()})`);
    for (const row of rows) insert.run(...names.map((column) => row[column] ?? null));
    database.exec("COMMIT; PRAGMA query_only = ON");
    return use({ name, columns, database });
  } finally {
    database.close();
  }
}

export function typeOf(columns: Columns, column: string): Columns[string] {
  const type = Object.hasOwn(columns, column) && columns[column];
  if (!type) throw new UserError(`There is no column "${column}".`, suggest(column, Object.keys(columns)));
  return type;
}
