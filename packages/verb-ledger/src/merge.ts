// Projections replay entries in order, so an old entry must go back before newer ones, or it would undo them.
import { createHash } from "node:crypto";
import type { Database } from "@bundlebox/core/storage";
import { entriesIn, restartProjections, type Stored } from "./store.ts";

type Place = Pick<Stored, "seq" | "time">;
type Renumbering = Record<"from" | "to", number>;

/** Tells whether the ledger lacks an entry. Equal entries are counted, since one batch may hold several. */
export function lacking(database: Database): (entry: Stored) => boolean {
  const held = new Map<string, number>();
  for (const entry of entriesIn(database)) {
    const identity = identityOf(entry);
    held.set(identity, (held.get(identity) ?? 0) + 1);
  }
  return (entry) => {
    const identity = identityOf(entry);
    const left = held.get(identity) ?? 0;
    if (left > 0) held.set(identity, left - 1);
    return left === 0;
  };
}

function identityOf({ time, stream, type, version, data }: Stored): string {
  return createHash("sha256")
    .update(JSON.stringify([time, stream, type, version]))
    .update(data)
    .digest("base64");
}

/**
 * Adds what the ledger lacks of a table of entries, by time. Each side keeps its own order, and an entry keeps its
 * number unless one before it needs the room. Call it in a transaction.
 */
export function merge(database: Database, table: string): number {
  const isLacking = lacking(database);
  const theirs: Place[] = [];
  for (const entry of entriesIn(database, table))
    if (isLacking(entry)) theirs.push({ seq: entry.seq, time: entry.time });
  if (theirs.length === 0) return 0;

  const ours = database.prepare("SELECT seq, time FROM entries ORDER BY seq").all() as Place[];
  const { moves, additions } = interleave(ours, theirs);
  const move = database.prepare("UPDATE entries SET seq = ? WHERE seq = ?");
  for (const { to, from } of moves.toReversed()) move.run(to, from);
  const add = database.prepare(
    `INSERT INTO entries SELECT ?, time, stream, type, version, data FROM ${table} WHERE seq = ?`,
  );
  for (const { to, from } of additions) add.run(to, from);
  restartProjections(database);
  return additions.length;
}

function interleave(ours: Place[], theirs: Place[]): Record<"moves" | "additions", Renumbering[]> {
  const moves: Renumbering[] = [];
  const additions: Renumbering[] = [];
  let [oursPlaced, seq] = [0, 0];
  for (;;) {
    const [own, other] = [ours[oursPlaced], theirs[additions.length]];
    const next = other && (!own || isEarlier(other, own)) ? other : own;
    if (!next) return { moves, additions };
    seq = Math.max(seq + 1, next.seq);
    if (next === other) additions.push({ from: next.seq, to: seq });
    else {
      if (seq !== next.seq) moves.push({ from: next.seq, to: seq });
      oursPlaced++;
    }
  }
}

function isEarlier(a: Place, b: Place): boolean {
  return a.time === b.time ? a.seq < b.seq : a.time < b.time;
}
