import { setImmediate as yieldTurn } from "node:timers/promises";
import type { Host } from "@bundlebox/core";
import type { Database, Direct } from "@bundlebox/core/storage";
import type { TapeEntry, TapeHit, TapeQuery, TapeSearch, TapeStore } from "../contract/tape.ts";
import { indexSome, kindTerm, STREAM_PREFIX, tapeTerm } from "./tables.ts";
import { nearWords, phrasesOf, snippetOf } from "./terms.ts";

interface Row {
  name: string;
  id: number;
  data: string;
}

type Listing = Awaited<ReturnType<TapeStore["list"]>>;

export function ledgerStore({ ledger }: Host): TapeStore {
  const { withDatabase } = ledger as unknown as Direct;
  const current = async <Result>(use: (database: Database) => Result): Promise<Result> => {
    ledger.require("readable");
    while (withDatabase(indexSome)) await yieldTurn();
    return withDatabase(use);
  };
  return {
    async append(tape, items) {
      if (items.length === 0)
        return current((database) => read(database, tape, { newestFirst: true, limit: 1 })[0]?.id ?? 0);
      ledger.require("writable");
      ledger.append(STREAM_PREFIX + tape, "tape.entry", [...items]);
      const last = withDatabase(
        (database) => database.prepare("SELECT last_insert_rowid() AS seq").get() as { seq: number },
      );
      return current(
        (database) => (database.prepare("SELECT id FROM tape_entries WHERE seq = ?").get(last.seq) as Row).id,
      );
    },
    read: (tape, query) => current((database) => read(database, tape, query)),
    list: () => current(list),
    search: (request) => current((database) => search(database, request)),
  };
}

function list(database: Database): Listing {
  const rows = database.prepare("SELECT name, entries, updated FROM tape_names").all() as Listing;
  // SQLite's rows have no prototype.
  return rows.map((row) => ({ ...row }));
}

function keyOf(database: Database, tape: string): number {
  return (
    (database.prepare("SELECT key FROM tape_names WHERE name = ?").get(tape) as { key: number } | undefined)
      ?.key ?? 0
  );
}

function entryOf({ id, data }: Row): TapeEntry {
  return { id, ...JSON.parse(data) } as TapeEntry;
}

function read(database: Database, tape: string, query: TapeQuery): TapeEntry[] {
  const { after = 0, before = Number.MAX_SAFE_INTEGER, kinds, newestFirst, limit = -1 } = query;
  // Anchors are few and far apart, and have an index of their own.
  const isAnchors = kinds?.join() === "anchor";
  const statement = database.prepare(
    `SELECT id, data FROM tape_entries ${isAnchors ? "INDEXED BY tape_anchors" : ""} CROSS JOIN entries USING (seq)
     WHERE tape = ? AND id > ? AND id < ? ${isAnchors ? "AND kind = 'anchor'" : ""} AND (?4 = 'null' OR kind IN (SELECT value FROM json_each(?4)))
     ORDER BY id ${newestFirst ? "DESC" : "ASC"} LIMIT ?5`,
  );
  return (
    statement.all(keyOf(database, tape), after, before, JSON.stringify(kinds ?? null), limit) as Row[]
  ).map(entryOf);
}

function search(database: Database, { tape, text, kinds, limit }: TapeSearch): TapeHit[] {
  const anyOf = (phrases: readonly string[]): string =>
    `(${phrases.map((phrase) => `"${phrase}"`).join(" OR ")})`;
  const scope = [
    ...(tape === undefined ? [] : [[tapeTerm(keyOf(database, tape))]]),
    ...(kinds ? [kinds.map(kindTerm)] : []),
  ];
  const statement = database.prepare(
    `SELECT name, id, data FROM (SELECT rowid AS seq FROM tape_text WHERE tape_text MATCH ? ORDER BY rowid DESC LIMIT ?)
     CROSS JOIN tape_entries USING (seq) CROSS JOIN entries USING (seq) CROSS JOIN tape_names ON key = tape ORDER BY seq DESC`,
  );
  const find = (wanted: string[][]): TapeHit[] =>
    (statement.all([...wanted, ...scope].map(anyOf).join(" AND "), limit) as Row[]).map((row) => {
      const entry = entryOf(row);
      return {
        tape: row.name,
        id: entry.id,
        time: entry.time,
        kind: entry.kind,
        snippet: snippetOf(entry, wanted.flat()),
      };
    });

  const phrases = phrasesOf(text);
  if (phrases.length === 0 || kinds?.length === 0) return [];
  const exact = find(phrases.map((phrase) => [phrase]));
  if (exact.length > 0) return exact;
  const known = database.prepare("SELECT word FROM json_each(?) CROSS JOIN tape_words ON word = value");
  const near = phrases.map((phrase) => [
    phrase,
    ...(known.all(JSON.stringify(nearWords(phrase))) as { word: string }[]).map(({ word }) => word),
  ]);
  return near.some(({ length }) => length > 1) ? find(near) : [];
}
