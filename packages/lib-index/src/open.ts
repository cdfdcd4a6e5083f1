import type { SkippedFile } from "@bundlebox/core";
import { blobId, loadKernel, type SkipReason } from "@bundlebox/kernel";
import { listFiles, readBlobs, readCheckoutBytes } from "@bundlebox/lib-git";
import { decodeText } from "@bundlebox/lib-text";
import { factsFor } from "./analyse.ts";
import { openFacts } from "./facts.ts";
import { fingerprintOf } from "./fingerprint.ts";
import type { Edges } from "./imports/edges.ts";
import { listCheckout, listCommit, type Listed, listSparse, type Stamps } from "./listing.ts";
import { type PathTerms, pathTermsOf } from "./path-terms.ts";
import { checkoutName, openCache, type Slot } from "./store.ts";
import { StoredFile } from "./stored-file.ts";
import type { ImportGraph, Index, IndexedFile, IndexHost } from "./types.ts";

declare module "@bundlebox/core" {
  interface Config {
    workspace: { ignore: string[] };
  }
}

const REASONS: Record<NonNullable<Listed["skipped"]> | SkipReason, string> = {
  binary: "binary",
  minified: "minified",
  unreadable: "unreadable",
  misnamed: "its name is not UTF-8",
  huge: "huge (over 1 MiB)",
  link: "symbolic link",
  submodule: "submodule",
  sparse: "outside the sparse checkout",
};

/**
 * Indexes the checkout as it is now, or a commit. Only content not seen before is analysed.
 * With `textOnly` that content is not parsed, so it has no outline.
 */
export async function openIndex(host: IndexHost, commit?: string, { textOnly = false } = {}): Promise<Index> {
  // git is the slowest part of a warm start, so it goes first and all else loads while it runs.
  const listing = commit === undefined ? listFiles(host) : Promise.resolve([]);
  // Its failure is reported where it is awaited, unless the kernel's comes first.
  listing.catch(() => {});
  const kernel = await loadKernel(host.env.BB_KERNEL);
  const cache = openCache(host, kernel);
  const scope = commit === undefined ? checkoutName(host) : "commit";
  const slot = <Data>(kind: string): Promise<Slot<Data>> => cache(`${kind}-${scope}`);
  const [listed, store, storedPathTerms, isIgnored] = await Promise.all([
    commit === undefined
      ? slot<Stamps>("stamps").then((stamps) => listCheckout(host.root, listing, kernel, stamps))
      : listCommit(host, commit),
    openFacts(cache),
    slot<PathTerms>("paths").then(pathTermsOf),
    ignoreMatcher(host.config.workspace.ignore),
  ]);

  if (listed.length < (await listing).length)
    for (const entry of await listSparse(host, listed)) listed.push(entry);
  const wanted = listed.filter((entry) => !isIgnored(entry.path));
  const [{ facts, analysed }, pathTerms] = await Promise.all([
    factsFor(wanted, store, { host, kernel, fromGit: commit !== undefined, textOnly }),
    storedPathTerms(wanted.map((entry) => entry.path)),
  ]);

  const files = new Map<string, IndexedFile>();
  const skipped: SkippedFile[] = [];
  wanted.forEach((entry, row) => {
    const known = facts[row];
    if (known && !known.skipped) files.set(entry.path, new StoredFile(entry, known, pathTerms, row));
    else skipped.push({ path: entry.path, reason: REASONS[entry.skipped ?? known?.skipped ?? "unreadable"] });
  });
  const edited = new Set<string>();
  const readNow = (name: string): string | undefined => {
    const bytes = readCheckoutBytes(host.root, name);
    if (!bytes || blobId(bytes) !== files.get(name)?.hash) edited.add(name);
    return bytes && decodeText(bytes);
  };
  const unlessEdited = <Data>({ read, write }: Slot<Data>): Slot<Data> => ({
    read,
    write(data) {
      if (edited.size === 0) write(data);
    },
  });
  let graph: Promise<ImportGraph> | undefined;
  const index: Index = {
    paths: listed.map((entry) => entry.path),
    files: [...files.values()],
    skipped,
    edited,
    file: (name) => files.get(name),
    async read(names) {
      if (commit === undefined) return names.map((name) => (files.has(name) ? readNow(name) : undefined));
      const blobs = await readBlobs(
        host,
        names.map((name) => files.get(name)?.hash ?? "0".repeat(commit.length)),
      );
      return blobs.map((bytes) => bytes && decodeText(bytes));
    },
    imports: () =>
      (graph ??= Promise.all([import("./imports.ts"), slot<Edges>("imports")]).then(
        ([{ openImports }, edges]) => openImports(index, unlessEdited(edges)),
      )),
    fingerprint: () => fingerprintOf(host, listed),
    kernel: kernel.kind,
    search: kernel.search,
    estimateTokens: kernel.estimateTokens,
    analysed,
  };
  return index;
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
