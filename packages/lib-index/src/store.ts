// The cache of analyses: one file of flat arrays, which loads in a few milliseconds however many
// files it covers. It is replaced whole, so readers and writers need no lock; the last writer wins.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import v8 from "node:v8";
import zlib from "node:zlib";
import type { Analysis } from "@bundlebox/kernel";

export type Facts = Omit<Analysis, "hash" | "outline"> & { outline(): string };

/** What one checkout looked like when it was last indexed. */
export interface Stamps {
  paths: string[];
  stamps: Float64Array;
  hashes: string[];
}

/** Something worked out from one checkout's files, kept between runs. */
export interface Slot<Data> {
  read(): Data | undefined;
  write(data: Data): void;
}

interface Packed {
  version: string;
  keys: string;
  skipped: Record<number, Analysis["skipped"]>;
  /** For each key: lines, tokens, syntax errors, then where its terms, names and outline end. */
  columns: Uint32Array;
  pairs: Uint32Array;
  outlines: Buffer;
}

const COLUMNS = 6;
/** Analyses of other branches are kept, up to this many beside the ones in use. */
const SPARE_ENTRIES = 5000;

export function factsOf({ hash: _hash, outline, ...facts }: Analysis): Facts {
  return { ...facts, outline: () => outline };
}

export function readFacts(file: string, version: string): Map<string, Facts> {
  const packed = readChecked<Packed>(file);
  const facts = new Map<string, Facts>();
  if (packed?.version !== version || packed.keys === "") return facts;
  const { columns, pairs, outlines } = packed;
  const at = (index: number): number => columns[index] ?? 0;
  for (const [row, key] of packed.keys.split("\n").entries()) {
    const base = row * COLUMNS;
    facts.set(key, {
      skipped: packed.skipped[row],
      lines: at(base),
      tokens: at(base + 1),
      hasSyntaxErrors: at(base + 2) === 1,
      terms: pairs.subarray(at(base - 2), at(base + 3)),
      names: pairs.subarray(at(base + 3), at(base + 4)),
      outline: () => outlines.toString("utf8", at(base - 1), at(base + 5)),
    });
  }
  return facts;
}

export function writeFacts(
  file: string,
  version: string,
  facts: Map<string, Facts>,
  inUse: Set<string>,
): void {
  const spare = [...facts].filter(([key]) => !inUse.has(key)).slice(-SPARE_ENTRIES);
  const kept = [...spare, ...[...facts].filter(([key]) => inUse.has(key))];
  const columns = new Uint32Array(kept.length * COLUMNS);
  const pairs = new Uint32Array(
    kept.reduce((sum, [, { terms, names }]) => sum + terms.length + names.length, 0),
  );
  const outlines: Buffer[] = [];
  const skipped: Packed["skipped"] = {};
  let [pairsEnd, outlinesEnd] = [0, 0];
  for (const [row, [, entry]] of kept.entries()) {
    const termsEnd = pairsEnd + entry.terms.length;
    pairs.set(entry.terms, pairsEnd);
    pairs.set(entry.names, termsEnd);
    pairsEnd = termsEnd + entry.names.length;
    const outline = Buffer.from(entry.outline());
    outlines.push(outline);
    outlinesEnd += outline.length;
    columns.set(
      [entry.lines, entry.tokens, Number(entry.hasSyntaxErrors), termsEnd, pairsEnd, outlinesEnd],
      row * COLUMNS,
    );
    if (entry.skipped) skipped[row] = entry.skipped;
  }
  const keys = kept.map(([key]) => key).join("\n");
  writeChecked(file, {
    version,
    keys,
    skipped,
    columns,
    pairs,
    outlines: Buffer.concat(outlines),
  } satisfies Packed);
}

export function readStamps(file: string): Stamps {
  const stored = readChecked<{ paths: string; stamps: Float64Array; hashes: string }>(file);
  if (!stored) return { paths: [], stamps: new Float64Array(), hashes: [] };
  return { paths: stored.paths.split("\0"), stamps: stored.stamps, hashes: stored.hashes.split("\0") };
}

export function writeStamps(file: string, { paths, stamps, hashes }: Stamps): void {
  writeChecked(file, { paths: paths.join("\0"), stamps, hashes: hashes.join("\0") });
}

/** A cache that is absent or damaged reads as empty, and is rebuilt. */
export function readChecked<Data>(file: string): Data | undefined {
  try {
    const bytes = fs.readFileSync(file);
    const body = bytes.subarray(0, -4);
    return zlib.crc32(body) === bytes.readUInt32LE(body.length) ? (v8.deserialize(body) as Data) : undefined;
  } catch {
    return undefined;
  }
}

export function writeChecked(file: string, data: object): void {
  const body = v8.serialize(data);
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(zlib.crc32(body));
  const temporary = `${file}.${randomUUID()}`;
  try {
    fs.writeFileSync(temporary, body, { mode: 0o600 });
    fs.appendFileSync(temporary, checksum);
    fs.renameSync(temporary, file);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}
