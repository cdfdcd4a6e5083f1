import { createHash } from "node:crypto";
import { createRequire } from "node:module";
import path from "node:path";
import {
  type Analysis,
  type Captured,
  type Kernel,
  LIMITS,
  type LineRequest,
  type LoadRequest,
  type LoadResult,
  type ScannedLines,
  type Source,
} from "./interface.ts";
import { hasHashComments, opaqueNodes, readQueries } from "./languages.ts";
import type { TermMatches } from "./search.ts";
import { tokenWeights } from "./tokens.ts";

/** Raised, here and in kernel-native, whenever either would answer differently. */
const REVISION = 12;

interface Addon extends Pick<Kernel, "hash" | "read"> {
  matchTerms(arrays: Uint32Array[], bounds: Uint32Array, slots: Int32Array): TermMatches;
  scanParts(text: string, slots: Int32Array): Int32Array;
  revision(): number;
  Load: new () => { run(request: LoadRequest): Promise<LoadResult>; stop(): void };
  scanLines(request: LineRequest): Promise<Omit<ScannedLines, "rows"> & { rows: string }>;
  stamp(root: string, joinedPaths: string): Promise<Float64Array>;
  estimateTokens(text: string, weights: Int16Array): number;
  analyse(sources: Source[], settings: object): Promise<Analysis[]>;
  query(text: string, language: string, query: string, limits: object): Promise<Captured[][]>;
  clones(sources: Source[], hashComments: boolean[], leastLength: number): Promise<Uint32Array>;
}

let version: string | undefined;

/** Changes whenever stored analyses would no longer match fresh ones. */
export function analysisVersion(): string {
  return (version ??= createHash("sha1")
    .update(JSON.stringify([REVISION, LIMITS, readQueries()]))
    .update(tokenWeights())
    .digest("hex"));
}

/** The native kernel if it is built, else the portable one. `choice` is the value of BB_KERNEL. */
export async function loadKernel(choice?: string): Promise<Kernel> {
  if (choice && choice !== "native" && choice !== "portable") {
    throw Object.assign(new Error(`BB_KERNEL is "${choice}".`), {
      fix: 'Set it to "native" or "portable", or unset it.',
    });
  }
  if (choice !== "portable") {
    try {
      return nativeKernel();
    } catch (cause) {
      if (choice === "native") {
        const fix = 'Install Rust and run "bb kernel build --apply", or unset BB_KERNEL.';
        throw Object.assign(
          new Error("The native kernel is not built for this version and platform.", { cause }),
          { fix },
        );
      }
    }
  }
  const { portableKernel } = await import("./portable/kernel.ts");
  return portableKernel(readQueries, new URL("../dist/", import.meta.url));
}

/** Where this platform's addon is, or would be. */
export function addonFile(): string {
  const manifest = createRequire(import.meta.url).resolve("@bundlebox/kernel-native/package.json");
  return path.join(path.dirname(manifest), `kernel-${process.platform}-${process.arch}.node`);
}

export function nativeKernel(file = addonFile()): Kernel {
  const addon = createRequire(import.meta.url)(file) as Addon;
  if (addon.revision() !== REVISION) throw new Error("the addon was built from other sources");
  return {
    kind: "native",
    search: {
      matchTerms: ({ arrays, bounds }, { slots }) => addon.matchTerms(arrays, bounds, slots),
      scanParts: (text, { slots }) => addon.scanParts(text, slots),
    },
    estimateTokens: (text) => addon.estimateTokens(text, tokenWeights()),
    // One string crosses into the addon faster than thousands.
    stamp: (root, paths) => addon.stamp(root, paths.join("\0")),
    hash: addon.hash,
    read: addon.read,
    async scanLines(request) {
      const scanned = await addon.scanLines(request);
      return { ...scanned, rows: JSON.parse(scanned.rows) as unknown[][] };
    },
    async generateLoad(request, signal) {
      signal.throwIfAborted();
      const load = new addon.Load();
      const stop = (): void => load.stop();
      signal.addEventListener("abort", stop);
      return load.run(request).finally(() => signal.removeEventListener("abort", stop));
    },
    query: (text, language, query) => addon.query(text, language, query, LIMITS),
    clones: (sources, leastLength) =>
      addon.clones(
        sources,
        sources.map(({ language }) => hasHashComments(language)),
        leastLength,
      ),
    analyse: (sources) =>
      addon.analyse(sources, {
        ...LIMITS,
        queries: readQueries(),
        opaqueNodes: opaqueNodes(),
        tokenWeights: tokenWeights(),
      }),
  };
}
