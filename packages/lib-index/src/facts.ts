// Analyses by content, in flat arrays that load in a few milliseconds however many files they cover.
// New ones collect in a small second file, so that an edit does not rewrite the large one.
import type { Analysis } from "@bundlebox/kernel";
import type { Cache } from "./store.ts";

export type Facts = Omit<Analysis, "hash" | "outline"> & { outline: { toString(): string } };

export interface FactStore {
  get(key: string): Facts | undefined;
  add(key: string, facts: Facts): void;
  save(keysInUse: () => string[]): void;
}

interface Packed {
  keys: string;
  skipped: Record<number, Analysis["skipped"]>;
  /** For each key: lines, tokens, syntax errors, then where its terms, names and outline end. */
  columns: Uint32Array;
  pairs: Uint32Array;
  outlines: Uint8Array;
}

const COLUMNS = 6;
const NO_PAIRS = new Uint32Array();
const MOST_RECENT_ENTRIES = 200;
/** Analyses of other branches are kept, up to this many beside the ones in use. */
const SPARE_ENTRIES = 5000;

export async function openFacts(cache: Cache): Promise<FactStore> {
  const [mainSlot, recentSlot] = await Promise.all([cache<Packed>("facts"), cache<Packed>("facts-recent")]);
  const [main, lately] = [mainSlot.read(), recentSlot.read()];
  const rows = new Map<string, number>();
  keysOf(main).forEach((key, row) => rows.set(key, row));
  const recent = new Map(keysOf(lately).map((key, row) => [key, unpack(lately as Packed, row)]));

  const get = (key: string): Facts | undefined => {
    const row = rows.get(key);
    return main && row !== undefined ? unpack(main, row) : recent.get(key);
  };
  return {
    get,
    add: (key, facts) => recent.set(key, facts),
    save(keysInUse) {
      if (recent.size <= MOST_RECENT_ENTRIES) return recentSlot.write(pack([...recent.keys()], get));
      const inUse = new Set(keysInUse());
      const all = [...new Set([...rows.keys(), ...recent.keys()])];
      const spare = all.filter((key) => !inUse.has(key)).slice(-SPARE_ENTRIES);
      mainSlot.write(pack([...spare, ...all.filter((key) => inUse.has(key))], get));
      recentSlot.write(pack([], get));
    },
  };
}

function keysOf(packed: Packed | undefined): string[] {
  return packed?.keys ? packed.keys.split("\n") : [];
}

function unpack({ skipped, columns, pairs, outlines }: Packed, row: number): Facts {
  const at = row * COLUMNS;
  return {
    skipped: skipped[row],
    lines: columns[at] ?? 0,
    tokens: columns[at + 1] ?? 0,
    hasSyntaxErrors: columns[at + 2] === 1,
    terms: pairs.subarray(row && columns[at - 2], columns[at + 3]),
    names: columns[at + 3] === columns[at + 4] ? NO_PAIRS : pairs.subarray(columns[at + 3], columns[at + 4]),
    outline: new LazyText(outlines, row && (columns[at - 1] ?? 0), columns[at + 5] ?? 0),
  };
}

/** Text that is decoded only if it is asked for. */
class LazyText {
  readonly bytes: Uint8Array;
  readonly start: number;
  readonly end: number;

  constructor(bytes: Uint8Array, start: number, end: number) {
    this.bytes = bytes;
    this.start = start;
    this.end = end;
  }

  toString(): string {
    return Buffer.from(
      this.bytes.buffer,
      this.bytes.byteOffset + this.start,
      this.end - this.start,
    ).toString();
  }
}

function pack(keys: string[], get: FactStore["get"]): Packed {
  const entries = keys.map((key) => get(key) as Facts);
  const columns = new Uint32Array(keys.length * COLUMNS);
  const pairs = new Uint32Array(
    entries.reduce((sum, { terms, names }) => sum + terms.length + names.length, 0),
  );
  const outlines = entries.map(({ outline }) => outline.toString());
  const skipped: Packed["skipped"] = {};
  let [pairsEnd, outlinesEnd] = [0, 0];
  entries.forEach((entry, row) => {
    const termsEnd = pairsEnd + entry.terms.length;
    pairs.set(entry.terms, pairsEnd);
    pairs.set(entry.names, termsEnd);
    pairsEnd = termsEnd + entry.names.length;
    outlinesEnd += Buffer.byteLength(outlines[row] ?? "");
    columns.set(
      [entry.lines, entry.tokens, Number(entry.hasSyntaxErrors), termsEnd, pairsEnd, outlinesEnd],
      row * COLUMNS,
    );
    if (entry.skipped) skipped[row] = entry.skipped;
  });
  return { keys: keys.join("\n"), skipped, columns, pairs, outlines: Buffer.from(outlines.join("")) };
}
