import type { Host, SkippedFile } from "@bundlebox/core";
import type { Documents, Import, Kernel, Outline } from "@bundlebox/kernel";

/** The part of a host that the index uses, and that a worker thread can have too. */
export type IndexHost = Pick<
  Host,
  "root" | "mainRoot" | "env" | "config" | "signal" | "log" | "notify" | "stateFolder"
>;

export type TermField = "terms" | "names" | "pathTerms";

export interface IndexedFile {
  path: string;
  hash: string;
  language: string | undefined;
  lines: number;
  /** An estimate. */
  tokens: number;
  hasSyntaxErrors: boolean;
  /** Pairs of term id and count, sorted by id. */
  terms: Uint32Array;
  /** The same, for the declared names alone. */
  names: Uint32Array;
  /** The same, for the path. */
  pathTerms: Uint32Array;
  /** Adds one of those three to a search. */
  addTo(documents: Documents, field: TermField): void;
  outline(): Outline;
}

export interface Index {
  /** Every path that git lists, whether indexed, skipped or ignored by config. */
  paths: string[];
  files: IndexedFile[];
  skipped: SkippedFile[];
  /** Files that `read` found to differ from their hash. What is made of their text must not be kept under it. */
  edited: ReadonlySet<string>;
  file(path: string): IndexedFile | undefined;
  /** The text of each file, or undefined where it is not indexed or has just gone. */
  read(paths: string[]): Promise<(string | undefined)[]>;
  imports(): Promise<ImportGraph>;
  /** Of every path's content, and the config. */
  fingerprint(): string;
  kernel: Kernel["kind"];
  search: Kernel["search"];
  estimateTokens: Kernel["estimateTokens"];
  /** How many files had to be analysed, the rest being cached. */
  analysed: number;
}

/** One statement gives several of these when its members lie in different files. */
export interface ResolvedImport extends Import {
  /** None for an import from outside the repository, and several for a Go or Java package. */
  files: string[];
}

export interface ImportGraph {
  importsOf(path: string): ResolvedImport[];
  /** The files that import this one directly. */
  importersOf(path: string): string[];
  importerCount(path: string): number;
  /** The file that a JavaScript specifier written in `from` leads to. */
  resolve(specifier: string, from: string): string | undefined;
  /** Follows re-exports from a file to the one that declares the name. */
  originOf(path: string, name: string): { path: string; name: string } | undefined;
}
