// The tapes' index: a projection of the ledger that gives each entry its id and makes it searchable.
import { type Database, REBUILD, transaction } from "@bundlebox/core/storage";
import type { TapeItem } from "../contract/tape.ts";
import { mayBeMistyped, termsOf, textOf } from "./terms.ts";

declare module "@bundlebox/core" {
  interface EntryTypes {
    "tape.entry": TapeItem & { time: string };
  }
}

export const STREAM_PREFIX = "tape:";
const VERSION = 1;
/** Other writers wait for each transaction, which must stay far below 50 ms. */
const ENTRIES_PER_TRANSACTION = 500;
const CHARACTERS_PER_TRANSACTION = 100_000;

const TABLES: Record<string, string> = {
  tape_names: "TABLE tape_names (key INTEGER PRIMARY KEY, name TEXT UNIQUE, entries INTEGER, updated TEXT)",
  tape_entries: `TABLE tape_entries (seq INTEGER PRIMARY KEY, tape INTEGER, id INTEGER, kind TEXT, UNIQUE (tape, id));
    CREATE INDEX tape_anchors ON tape_entries (tape, id) WHERE kind = 'anchor'`,
  tape_text: "VIRTUAL TABLE tape_text USING fts5 (terms, content = '', columnsize = 0, tokenize = ascii)",
  tape_words: "TABLE tape_words (word TEXT PRIMARY KEY) WITHOUT ROWID",
};

/** Terms that no text can produce, so that the index itself narrows a search to a tape or a kind. */
export const tapeTerm = (key: number): string => `§${key}`;
export const kindTerm = (kind: string): string => `¶${kind.replace("-", "")}`;

interface Stored {
  seq: number;
  stream: string;
  data: string;
}

/** Indexes one batch of new entries, and says whether there were any. */
export function indexSome(database: Database): boolean {
  const position = (): number =>
    (
      database.prepare("SELECT seq FROM projections WHERE name = 'tapes' AND version = ?").get(VERSION) as
        | Stored
        | undefined
    )?.seq ?? REBUILD;
  const next = (seq: number, columns: string, limit: number): Iterable<Stored> =>
    database
      .prepare(`SELECT ${columns} FROM entries WHERE type = 'tape.entry' AND seq > ? ORDER BY seq LIMIT ?`)
      .iterate(seq, limit) as Iterable<Stored>;
  const seen = position();
  if (seen !== REBUILD && [...next(seen, "seq", 1)].length === 0) return false;

  transaction(database, () => {
    // Read again under the lock: another process may have caught up meanwhile.
    const seq = position();
    if (seq === REBUILD)
      for (const [name, definition] of Object.entries(TABLES))
        database.exec(`DROP TABLE IF EXISTS ${name}; CREATE ${definition}`);
    const batch: Stored[] = [];
    let characters = 0;
    for (const entry of next(seq, "seq, stream, data", ENTRIES_PER_TRANSACTION)) {
      batch.push(entry);
      if ((characters += entry.data.length) > CHARACTERS_PER_TRANSACTION) break;
    }
    index(database, batch);
    database
      .prepare("INSERT OR REPLACE INTO projections VALUES ('tapes', ?, ?)")
      .run(VERSION, batch.at(-1)?.seq ?? Math.max(seq, 0));
  });
  return true;
}

function index(database: Database, batch: Stored[]): void {
  const count = database.prepare(
    "INSERT INTO tape_names VALUES (NULL, ?, 1, ?) ON CONFLICT DO UPDATE SET entries = entries + 1, updated = excluded.updated RETURNING key, entries",
  );
  // A statement that may write several rows makes FTS5 flush, so each table is filled in a loop of its own.
  const placed = batch.map(({ seq, stream, data }) => {
    const item = JSON.parse(data) as TapeItem & { time: string };
    const [{ key, entries }] = count.all(stream.slice(STREAM_PREFIX.length), item.time) as [
      { key: number; entries: number },
    ];
    return { seq, key, id: entries, kind: item.kind, terms: termsOf(textOf(item)) };
  });
  const place = database.prepare("INSERT INTO tape_entries VALUES (?, ?, ?, ?)");
  for (const { seq, key, id, kind } of placed) place.run(seq, key, id, kind);
  const words = [...new Set(placed.flatMap(({ terms }) => terms))].filter(mayBeMistyped);
  database
    .prepare("INSERT OR IGNORE INTO tape_words SELECT value FROM json_each(?)")
    .run(JSON.stringify(words));
  const addText = database.prepare("INSERT INTO tape_text (rowid, terms) VALUES (?, ?)");
  for (const { seq, key, kind, terms } of placed)
    if (terms.length > 0) addText.run(BigInt(seq), `${tapeTerm(key)} ${kindTerm(kind)} ${terms.join(" ")}`);
}
