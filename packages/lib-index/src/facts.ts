// Analyses by content, in flat arrays that load in a few milliseconds however many files they cover.
// New ones collect in a small second file, so that an edit does not rewrite the large one.
import type { Analysis, Documents } from "@bundlebox/kernel";
import type { Cache } from "./store.ts";

export interface Facts extends Omit<Analysis, "hash"> {
  /** Stored facts have this, which spares cutting the terms out. */
  addTo?(documents: Documents, field: "terms" | "names"): void;
}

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

const [LINES, TOKENS, HAS_ERRORS, TERMS_END, NAMES_END, OUTLINE_END] = [0, 1, 2, 3, 4, 5];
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
  const recent = new Map(
    keysOf(lately).map((key, row) => [key, new PackedFacts(lately as Packed, row) as Facts]),
  );

  const get = (key: string): Facts | undefined => {
    const row = rows.get(key);
    return main && row !== undefined ? new PackedFacts(main, row) : recent.get(key);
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

/** One row of the arrays. Nothing is cut out of them until it is asked for, since most rows never are. */
class PackedFacts implements Facts {
  readonly #packed: Packed;
  readonly #row: number;

  constructor(packed: Packed, row: number) {
    this.#packed = packed;
    this.#row = row;
  }

  #cell(column: number): number {
    return this.#packed.columns[this.#row * COLUMNS + column] ?? 0;
  }

  /** This row's data starts where that of the row above ends. */
  #cellAbove(column: number): number {
    return this.#row === 0 ? 0 : this.#cell(column - COLUMNS);
  }

  get skipped(): Facts["skipped"] {
    return this.#packed.skipped[this.#row];
  }
  get lines(): number {
    return this.#cell(LINES);
  }
  get tokens(): number {
    return this.#cell(TOKENS);
  }
  get hasSyntaxErrors(): boolean {
    return this.#cell(HAS_ERRORS) === 1;
  }
  get terms(): Uint32Array {
    return this.#packed.pairs.subarray(this.#cellAbove(NAMES_END), this.#cell(TERMS_END));
  }
  get names(): Uint32Array {
    const start = this.#cell(TERMS_END);
    return start === this.#cell(NAMES_END)
      ? NO_PAIRS
      : this.#packed.pairs.subarray(start, this.#cell(NAMES_END));
  }
  addTo(documents: Documents, field: "terms" | "names"): void {
    const { pairs } = this.#packed;
    if (field === "names") documents.add(pairs, this.#cell(TERMS_END), this.#cell(NAMES_END));
    else documents.add(pairs, this.#cellAbove(NAMES_END), this.#cell(TERMS_END));
  }
  get outline(): string {
    const { buffer, byteOffset } = this.#packed.outlines;
    const start = this.#cellAbove(OUTLINE_END);
    return Buffer.from(buffer, byteOffset + start, this.#cell(OUTLINE_END) - start).toString();
  }
}

function pack(keys: string[], get: FactStore["get"]): Packed {
  const entries = keys.map((key) => get(key) as Facts);
  const columns = new Uint32Array(keys.length * COLUMNS);
  const pairs = new Uint32Array(
    entries.reduce((sum, { terms, names }) => sum + terms.length + names.length, 0),
  );
  const outlines = entries.map(({ outline }) => outline);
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
