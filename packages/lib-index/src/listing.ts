import { type Kernel, NOT_A_FILE, STAMP_LENGTH } from "@bundlebox/kernel";
import { listTree, type Repo } from "@bundlebox/lib-git";
import type { Stamps } from "./store.ts";

export const MAX_FILE_BYTES = 1024 * 1024;

/** A file touched this recently could change again without its stamp changing. */
const RACY_MS = 2000;

/** A path with the hash of its content, or the reason why it has none. */
export interface Listed {
  path: string;
  hash: string;
  skipped?: "link" | "submodule" | "huge" | "unreadable";
}

export async function listCommit(repo: Repo, commit: string): Promise<Listed[]> {
  const byMode: Record<string, Listed["skipped"]> = { "120000": "link", "160000": "submodule" };
  return (await listTree(repo, commit)).map(({ path, mode, id, size }) => ({
    path,
    hash: id,
    skipped: byMode[mode] ?? (size > MAX_FILE_BYTES ? "huge" : undefined),
  }));
}

const SKIPS: Record<number, Listed["skipped"]> = {
  [NOT_A_FILE.link]: "link",
  [NOT_A_FILE.folder]: "submodule",
  [NOT_A_FILE.unreadable]: "unreadable",
};

/** Hashes only the files whose stamps have changed. Returns new stamps when they are worth saving. */
export async function listCheckout(
  root: string,
  paths: string[],
  kernel: Kernel,
  earlier: Stamps,
): Promise<{ listed: Listed[]; stamps?: Stamps }> {
  const now = Date.now();
  const stamps = await kernel.stamp(root, paths);
  const earlierRows = new Map(earlier.paths.map((path, row) => [path, row]));
  const listed: Listed[] = [];
  const changed: { entry: Listed; row: number }[] = [];
  const hashes = paths.map(() => "");

  for (const [row, path] of paths.entries()) {
    const size = stamps[row * STAMP_LENGTH] ?? NOT_A_FILE.missing;
    if (size === NOT_A_FILE.missing) continue;
    const entry: Listed = {
      path: path.replace(/\/$/, ""),
      hash: "",
      skipped: size > MAX_FILE_BYTES ? "huge" : SKIPS[size],
    };
    listed.push(entry);
    if (entry.skipped) continue;
    const earlierRow = earlierRows.get(path) ?? -1;
    const isSame = (field: number): boolean =>
      stamps[row * STAMP_LENGTH + field] === earlier.stamps[earlierRow * STAMP_LENGTH + field];
    if (isSame(0) && isSame(1) && isSame(2)) entry.hash = hashes[row] = earlier.hashes[earlierRow] ?? "";
    if (entry.hash === "") changed.push({ entry, row });
  }

  const fresh = await kernel.hash(
    root,
    changed.map(({ entry }) => entry.path),
  );
  let isWorthSaving = false;
  for (const [index, { entry, row }] of changed.entries()) {
    entry.hash = fresh[index] ?? "";
    if (entry.hash === "") entry.skipped = "unreadable";
    else if ((stamps[row * STAMP_LENGTH + 2] ?? now) < now - RACY_MS) {
      hashes[row] = entry.hash;
      isWorthSaving = true;
    }
  }
  return { listed, stamps: isWorthSaving ? { paths, stamps, hashes } : undefined };
}
