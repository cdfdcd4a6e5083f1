// Mirrored by kernel-native/rust/files.rs and analyse.rs.
import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { blobId } from "../blob-id.ts";
import {
  type Analysis,
  type Kernel,
  LIMITS,
  NOT_A_FILE,
  type SkipReason,
  type Source,
} from "../interface.ts";
import { hasHashComments } from "../languages.ts";
import { isImport } from "../outline.ts";
import { portableSearch } from "../search.ts";
import { countTerms } from "../terms.ts";
import { estimateTokens } from "../tokens.ts";
import { findClones } from "./clones.ts";
import { scanLines } from "./lines.ts";
import type { Grammar } from "./parse.ts";

export function portableKernel(queries: () => Record<string, string>, wasmFolder: URL): Kernel {
  const grammars = new Map<string, Promise<Grammar>>();
  const grammarOf = (language: string): Promise<Grammar> => {
    const wasm = new URL(`tree-sitter-${language}.wasm`, wasmFolder);
    const grammar =
      grammars.get(language) ??
      import("./parse.ts").then(({ loadGrammar }) => loadGrammar(wasm, queries()[language] ?? ""));
    grammars.set(language, grammar);
    return grammar;
  };

  return {
    kind: "portable",
    search: portableSearch,
    estimateTokens,
    stamp: async (root, paths) => Float64Array.from(paths.flatMap((file) => stampOf(path.join(root, file)))),
    hash: async (root, paths) => paths.map((file) => hashOf(read(path.join(root, file)))),
    async read(file) {
      const bytes = read(file) ?? Buffer.alloc(0);
      return bytes.length >= 4 && bytes.readUInt32LE(0) === zlib.crc32(bytes.subarray(4))
        ? bytes
        : new Uint8Array();
    },
    scanLines,
    async analyse(sources) {
      const analyses: Analysis[] = [];
      for (const source of sources) {
        analyses.push(analyse(source, source.language ? await grammarOf(source.language) : undefined));
      }
      return analyses;
    },
    query: async (text, language, query) => (await grammarOf(language)).query(text, query),
    async clones(sources, leastLength) {
      const texts = sources.map(({ file, bytes, language }) => ({
        text: legacyHookDecode(bytes ?? read(file) ?? new Uint8Array()),
        hasHashComments: hasHashComments(language),
      }));
      return findClones(texts, leastLength);
    },
  };
}

function stampOf(file: string): number[] {
  try {
    const stats = fs.lstatSync(file, { throwIfNoEntry: false });
    if (!stats) return [NOT_A_FILE.missing, 0, 0];
    if (stats.isFile()) return [stats.size, stats.mtimeMs, stats.ctimeMs];
    if (stats.isSymbolicLink()) return [NOT_A_FILE.link, 0, 0];
    return [stats.isDirectory() ? NOT_A_FILE.folder : NOT_A_FILE.unreadable, 0, 0];
  } catch (error) {
    return [
      (error as NodeJS.ErrnoException).code === "ENOTDIR" ? NOT_A_FILE.missing : NOT_A_FILE.unreadable,
      0,
      0,
    ];
  }
}

function read(file: string): Buffer | undefined {
  try {
    return fs.readFileSync(file);
  } catch {
    return undefined;
  }
}

function hashOf(bytes: Uint8Array | undefined): string {
  return bytes ? blobId(bytes) : "";
}

function analyse(source: Source, grammar: Grammar | undefined): Analysis {
  const bytes = source.bytes ?? read(source.file);
  const hash = hashOf(bytes);
  const skip = (skipped: SkipReason): Analysis => {
    const none = new Uint32Array();
    return {
      hash,
      skipped,
      lines: 0,
      tokens: 0,
      hasSyntaxErrors: false,
      outline: "[]",
      terms: none,
      names: none,
    };
  };
  if (!bytes) return skip("unreadable");
  const text = legacyHookDecode(bytes);
  if (text.slice(0, LIMITS.binaryProbeLength).includes("\0")) return skip("binary");

  const lines = text.split("\n");
  const inLongLines = lines.reduce(
    (sum, { length }) => sum + (length > LIMITS.minifiedLineLength ? length : 0),
    0,
  );
  if (inLongLines * 2 > text.length) return skip("minified");
  const parsed = grammar ? grammar.parse(text) : { rows: [], hasSyntaxErrors: false };

  const declared = parsed.rows.flatMap(([kind, name]) => (isImport(kind) ? [] : name));
  return {
    hash,
    lines: lines.length - (lines.at(-1) === "" ? 1 : 0),
    tokens: estimateTokens(text),
    hasSyntaxErrors: parsed.hasSyntaxErrors,
    outline: JSON.stringify(parsed.rows),
    terms: countTerms(text),
    names: countTerms(declared.join(" ")),
  };
}
