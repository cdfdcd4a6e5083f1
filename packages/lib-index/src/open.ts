import { createHash } from "node:crypto";
import path from "node:path";
import { type Host, messageOf, type SkippedFile } from "@bundlebox/core";
import {
  analysisVersion,
  type Kernel,
  languageOf,
  loadKernel,
  type Outline,
  parseOutline,
  type SkipReason,
} from "@bundlebox/kernel";
import { listFiles, readBlobs, readCheckoutFile } from "@bundlebox/lib-git";
import { count, decodeText } from "@bundlebox/lib-text";
import { listCheckout, listCommit, type Listed } from "./listing.ts";
import {
  type Facts,
  factsOf,
  readChecked,
  readFacts,
  readStamps,
  type Slot,
  writeChecked,
  writeFacts,
  writeStamps,
} from "./store.ts";
import { pathTermsOf } from "./path-terms.ts";
import type { ImportGraph, Index, IndexedFile } from "./types.ts";

declare module "@bundlebox/core" {
  interface Config {
    workspace: { ignore: string[] };
  }
}

const REASONS: Record<NonNullable<Listed["skipped"]> | SkipReason, string> = {
  binary: "binary",
  minified: "minified",
  "too-complex": "too complex to parse",
  unreadable: "unreadable",
  huge: "huge (over 1 MiB)",
  link: "symbolic link",
  submodule: "submodule",
};

/** Bounds the memory held at once, and lets progress show. */
const FILES_PER_CALL = 2000;

/** Indexes the checkout as it is now, or a commit. Only content not seen before is analysed. */
export async function openIndex(host: Host, commit?: string): Promise<Index> {
  const cacheFolder = path.join(host.mainRoot, ".bundlebox", "var", "cache");
  const checkoutId = createHash("sha1").update(host.root).digest("hex").slice(0, 12);
  const stampsName = `stamps-${checkoutId}`;
  const save = (name: string, write: (file: string) => void): void => {
    try {
      write(path.join(host.stateFolder("cache"), name));
    } catch (error) {
      host.log.debug({ cause: messageOf(error) }, "the index cache was not saved");
    }
  };

  const version = analysisVersion();
  const slot = <Data>(kind: string): Slot<Data> => {
    const name = `${kind}-${commit === undefined ? checkoutId : "commit"}`;
    return {
      read() {
        const stored = readChecked<{ version: string; data: Data }>(path.join(cacheFolder, name));
        return stored?.version === version ? stored.data : undefined;
      },
      write: (data) => save(name, (file) => writeChecked(file, { version, data })),
    };
  };
  // git lists the files while the kernel and the cache load.
  const [listing, kernel, facts] = await Promise.all([
    commit === undefined ? listFiles(host) : listCommit(host, commit),
    loadKernel(host.env.BB_KERNEL),
    (async () => readFacts(path.join(cacheFolder, "facts"), version))(),
  ]);
  let listed = listing as Listed[];
  if (commit === undefined) {
    const checkout = await listCheckout(
      host.root,
      listing as string[],
      kernel,
      readStamps(path.join(cacheFolder, stampsName)),
    );
    const { stamps } = checkout;
    if (stamps) save(stampsName, (file) => writeStamps(file, stamps));
    listed = checkout.listed;
  }

  const isIgnored = await ignoreMatcher(host.config.workspace.ignore);
  const wanted = listed.filter((entry) => !isIgnored(entry.path));
  const readable = wanted.filter((entry) => !entry.skipped);
  const unseen = readable.filter((entry) => !facts.has(keyOf(entry)));
  for (let start = 0; start < unseen.length; start += FILES_PER_CALL) {
    if (unseen.length > 500)
      host.notify({ type: "progress", key: "index", text: `${start} of ${count(unseen.length, "file")}` });
    await analyseInto(facts, unseen.slice(start, start + FILES_PER_CALL), {
      host,
      kernel,
      fromGit: commit !== undefined,
    });
    host.signal.throwIfAborted();
  }
  host.notify({ type: "progress", key: "index", text: null });
  if (unseen.length > 0)
    save("facts", (file) => writeFacts(file, version, facts, new Set(readable.map(keyOf))));

  const files = new Map<string, IndexedFile>();
  const skipped: SkippedFile[] = [];
  const pathTerms = pathTermsOf(
    wanted.map((entry) => entry.path),
    slot("paths"),
  );
  for (const [row, entry] of wanted.entries()) {
    const known = entry.skipped ? undefined : facts.get(keyOf(entry));
    if (known && !known.skipped) files.set(entry.path, indexedFile(entry, known, pathTerms(row)));
    else skipped.push({ path: entry.path, reason: REASONS[entry.skipped ?? known?.skipped ?? "unreadable"] });
  }
  let graph: Promise<ImportGraph> | undefined;
  const index: Index = {
    paths: listed.map((entry) => entry.path),
    files: [...files.values()],
    skipped,
    file: (name) => files.get(name),
    async read(names) {
      if (commit === undefined)
        return names.map((name) => (files.has(name) ? readCheckoutFile(host.root, name) : undefined));
      const blobs = await readBlobs(
        host,
        names.map((name) => files.get(name)?.hash ?? "0".repeat(commit.length)),
      );
      return blobs.map((bytes) => bytes && decodeText(bytes));
    },
    imports: () =>
      (graph ??= import("./imports.ts").then(({ openImports }) => openImports(index, slot("imports")))),
    kernel: kernel.kind,
    analysed: unseen.length,
  };
  return index;
}

/** The same bytes parse differently under another extension. */
function keyOf(entry: Listed): string {
  return entry.hash + (languageOf(entry.path) ?? "");
}

function indexedFile(
  entry: Listed,
  { lines, tokens, hasSyntaxErrors, terms, names, outline }: Facts,
  pathTerms: Uint32Array,
): IndexedFile {
  let parsed: Outline | undefined;
  return {
    path: entry.path,
    hash: entry.hash,
    language: languageOf(entry.path),
    lines,
    tokens,
    hasSyntaxErrors,
    terms,
    names,
    pathTerms,
    outline: () => (parsed ??= parseOutline(outline())),
  };
}

async function analyseInto(
  facts: Map<string, Facts>,
  entries: Listed[],
  { host, kernel, fromGit }: { host: Host; kernel: Kernel; fromGit: boolean },
): Promise<void> {
  const blobs = fromGit
    ? await readBlobs(
        host,
        entries.map(({ hash }) => hash),
      )
    : [];
  const analyses = await kernel.analyse(
    entries.map((entry, index) => ({
      file: fromGit ? "" : path.join(host.root, entry.path),
      bytes: blobs[index],
      language: languageOf(entry.path),
    })),
  );
  for (const [index, analysis] of analyses.entries()) {
    const entry = entries[index];
    if (!entry || analysis.skipped === "unreadable") continue;
    // The file may have changed since it was hashed; facts are filed under the bytes that they describe.
    if (!fromGit) entry.hash = analysis.hash;
    facts.set(keyOf(entry), factsOf(analysis));
  }
}

/** As in .gitignore, a pattern with no slash matches at any depth, and a folder takes all that is in it. */
async function ignoreMatcher(patterns: string[]): Promise<(path: string) => boolean> {
  const globs = patterns.filter(Boolean).flatMap((pattern) => {
    const trimmed = pattern.replaceAll("\\", "/").replace(/\/$/, "");
    const glob = trimmed.includes("/") ? trimmed.replace(/^\.?\//, "") : `**/${trimmed}`;
    return [glob, `${glob}/**`];
  });
  if (globs.length === 0) return () => false;
  const matches = (await import("picomatch")).default(globs, { dot: true, nonegate: true });
  return (file) => matches(file);
}
