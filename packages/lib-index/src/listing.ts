import { type Kernel, languageOf, NOT_A_FILE, STAMP_LENGTH } from "@bundlebox/kernel";
import { gitList, listTree, type Repo } from "@bundlebox/lib-git";
import type { Slot } from "./store.ts";

const MAX_FILE_BYTES = 1024 * 1024;

/** A file touched this recently could change again without its stamp changing. */
const RACY_MS = 2000;

/** A path with the hash of its content, or the reason why it has none. */
export interface Listed {
  path: string;
  hash: string;
  language?: string;
  skipped?: "link" | "submodule" | "huge" | "unreadable" | "misnamed" | "sparse";
}

/** What one checkout looked like when it was last indexed. A hash is "" where the stamp cannot be trusted. */
export interface Stamps {
  paths: string;
  stamps: Float64Array;
  hashes: string;
}

export async function listCommit(repo: Repo, commit: string): Promise<Listed[]> {
  const byMode: Record<string, Listed["skipped"]> = { "120000": "link", "160000": "submodule" };
  return (await listTree(repo, commit)).map(({ path, mode, id, size }) => ({
    path,
    hash: id,
    language: languageOf(path),
    skipped: byMode[mode] ?? (size > MAX_FILE_BYTES ? "huge" : undefined),
  }));
}

/** The files that a sparse checkout leaves out. They exist, unlike those that the user has deleted. */
export async function listSparse(repo: Repo, present: Listed[]): Promise<Listed[]> {
  const paths = new Set(present.map(({ path }) => path));
  return (await gitList(repo, ["ls-files", "-z", "-t"])).flatMap((row) =>
    row.startsWith("S ") && !paths.has(row.slice(2))
      ? { path: row.slice(2), hash: "", skipped: "sparse" as const }
      : [],
  );
}

const SKIPS: Record<number, Listed["skipped"]> = {
  [NOT_A_FILE.link]: "link",
  [NOT_A_FILE.folder]: "submodule",
  [NOT_A_FILE.unreadable]: "unreadable",
};

/** Hashes only the files whose stamps have changed. */
export async function listCheckout(
  root: string,
  listing: Promise<string[]>,
  kernel: Kernel,
  slot: Slot<Stamps>,
): Promise<Listed[]> {
  const now = Date.now();
  const earlier = slot.read() ?? { paths: "", stamps: new Float64Array(), hashes: "" };
  const earlierPaths = earlier.paths ? earlier.paths.split("\0") : [];
  const earlierHashes = earlier.hashes.split(",");
  // The list is nearly always what it was, so its files are stamped while git is still listing them.
  const [paths, guessed] = await Promise.all([listing, kernel.stamp(root, earlierPaths)]);
  const joined = paths.join("\0");
  const isSameList = joined === earlier.paths;
  const stamps = isSameList ? guessed : await kernel.stamp(root, paths);
  const earlierRows = new Map(isSameList ? [] : earlierPaths.map((path, row) => [path, row]));

  const listed: Listed[] = [];
  const changed: { entry: Listed; row: number }[] = [];
  const hashes = paths.map((path, row) => {
    const at = row * STAMP_LENGTH;
    const size = stamps[at] ?? NOT_A_FILE.missing;
    if (size < 0 || size > MAX_FILE_BYTES) {
      const skipped = reasonFor(path, size);
      if (skipped) listed.push({ path: path.replace(/\/$/, ""), hash: "", skipped });
      return "";
    }
    const earlierRow = isSameList ? row : (earlierRows.get(path) ?? -1);
    const was = earlierRow * STAMP_LENGTH;
    const isSame =
      size === earlier.stamps[was] &&
      stamps[at + 1] === earlier.stamps[was + 1] &&
      stamps[at + 2] === earlier.stamps[was + 2];
    const entry: Listed = {
      path,
      hash: (isSame && earlierHashes[earlierRow]) || "",
      language: languageOf(path),
      skipped: undefined,
    };
    listed.push(entry);
    if (entry.hash === "") changed.push({ entry, row });
    return entry.hash;
  });

  const fresh = await kernel.hash(
    root,
    changed.map(({ entry }) => entry.path),
  );
  let isWorthSaving = !isSameList;
  for (const [index, { entry, row }] of changed.entries()) {
    entry.hash = fresh[index] ?? "";
    if (entry.hash === "") entry.skipped = "unreadable";
    else if ((stamps[row * STAMP_LENGTH + 2] ?? now) < now - RACY_MS) {
      hashes[row] = entry.hash;
      isWorthSaving = true;
    }
  }
  if (isWorthSaving) slot.write({ paths: joined, stamps, hashes: hashes.join() });
  return listed;
}

/** Undefined for a file that has been deleted. One whose name is not UTF-8 only seems to have been. */
function reasonFor(path: string, size: number): Listed["skipped"] {
  if (size === NOT_A_FILE.missing && path.includes("\uFFFD")) return "misnamed";
  return size > MAX_FILE_BYTES ? "huge" : SKIPS[size];
}
