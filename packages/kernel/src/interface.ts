import type { TermSearch } from "./search.ts";

export interface Source {
  /** An absolute path to read, unless `bytes` is given. */
  file: string;
  bytes?: Uint8Array;
  /** The grammar to parse it with; any other text still gets terms. */
  language?: string;
}

export type SkipReason = "binary" | "minified" | "unreadable";

export interface Analysis {
  /** git's blob id of the bytes that were read. */
  hash: string;
  skipped?: SkipReason;
  lines: number;
  /** An estimate. */
  tokens: number;
  /** Also set when it takes too many steps to parse. */
  hasSyntaxErrors: boolean;
  /** JSON rows for `parseOutline`, left as text since few are ever opened. */
  outline: string;
  /** Pairs of term id and count, sorted by id. */
  terms: Uint32Array;
  /** The same, for the declared names alone. */
  names: Uint32Array;
}

/** Offsets are in UTF-16 code units, as JavaScript's are. */
export interface Captured {
  name: string;
  start: number;
  end: number;
  line: number;
}

export interface LineRequest {
  file: string;
  /** The byte at which a line starts. */
  start: number;
  /** Dotted paths of keys. */
  paths: string[];
  /** A line gives a row only if it has a value at one of this many first paths. */
  telling: number;
  /** The scan stops after the line that passes this. */
  mostBytes: number;
  /** A line of more bytes is unreadable. */
  longestLine: number;
}

export interface ScannedLines {
  /** The value at each path, or null. */
  rows: unknown[][];
  /** Where to go on from. */
  end: number;
  /** Lines that are neither blank nor a JSON object. */
  unreadable: number;
  hasMore: boolean;
}

export interface LoadRequest {
  host: string;
  port: number;
  /** One whole HTTP/1.1 request. */
  bytes: Uint8Array;
  connections: number;
  /** After this nothing more is sent, and what is under way is awaited. */
  seconds: number;
  /** Requests a second. One that finds every connection busy is timed from when it was due. */
  rate?: number;
  mostRequests: number;
  timeoutMs: number;
  mostBodyBytes: number;
}

export interface LoadResult {
  seconds: number;
  /** Counts by status code, or by refused, connect, reset, timeout, protocol or oversize. */
  outcomes: Record<string, number>;
  /** At a fixed rate, those that fell due and found no free connection before the end. */
  unsent: number;
  /** p50, p95, p99 and the most, over answers, timeouts and the unsent. Empty when there was none. */
  micros: number[];
}

/** `stamp` gives each file its size, modification time and change time, in that order. */
export const STAMP_LENGTH = 3;
/** These stand in for the size. */
export const NOT_A_FILE = { missing: -1, link: -2, folder: -3, unreadable: -4 } as const;

/** The CPU-bound work, in few large calls. Both implementations give the same answers. */
export interface Kernel {
  kind: "native" | "portable";
  search: TermSearch;
  /** The same as the exported function, and quicker for many kilobytes. */
  estimateTokens(text: string): number;
  stamp(root: string, paths: string[]): Promise<Float64Array>;
  /** git's blob id of each file, or "" where it cannot be read. */
  hash(root: string, paths: string[]): Promise<string[]>;
  /** The bytes of a cache file, or none unless its first four are the CRC-32 of the rest, lowest first. */
  read(file: string): Promise<Uint8Array>;
  /** Picks values from the lines of a JSONL file. */
  scanLines(request: LineRequest): Promise<ScannedLines>;
  /** Native only, and without TLS. `simulate` has the portable twin, so that no other command carries an HTTP client. */
  generateLoad?(request: LoadRequest, signal: AbortSignal): Promise<LoadResult>;
  analyse(sources: Source[]): Promise<Analysis[]>;
  /** The matches of a tree-sitter query; none where the text is too complex to parse. */
  query(text: string, language: string, query: string): Promise<Captured[][]>;
  /** For each clone: the original's source, first line and last line; the same of the copy; then its length. */
  clones(sources: Source[], leastLength: number): Promise<Uint32Array>;
}

/** What both implementations are told, so that it is written once. */
export const LIMITS = {
  /** A NUL this early marks a binary file, as it does for git. */
  binaryProbeLength: 8000,
  /** A file is minified when lines longer than this hold most of it. */
  minifiedLineLength: 5000,
  /** tree-sitter reports progress every 100 operations. Counting those, not time, gives the same answer everywhere. */
  parseProgressReports: 40_000,
  /** A query's cost grows with the square of the matches that are open at once; these two bound them. */
  deepestMatch: 256,
  openMatches: 128,
  longestWord: 80,
} as const;
