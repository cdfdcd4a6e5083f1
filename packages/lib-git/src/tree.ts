import fs from "node:fs";
import path from "node:path";
import { decodeText } from "@bundlebox/lib-text";
import type { Repo } from "./git.ts";
import { listFiles, listTree, readBlobs } from "./read.ts";

/** The files of a commit or of a checkout, behind one face. */
export interface FileTree {
  paths: readonly string[];
  has(path: string): boolean;
  /** The text of each path, or undefined for what is absent, a link, or outside the tree. */
  read(paths: string[]): Promise<(string | undefined)[]>;
}

export async function openTree(repo: Repo, commit?: string): Promise<FileTree> {
  if (commit === undefined) {
    const paths = await listFiles(repo);
    const known = new Set(paths);
    return {
      paths,
      has: (file) => known.has(file),
      read: async (files) =>
        files.map((file) => (known.has(file) ? readCheckoutFile(repo.root, file) : undefined)),
    };
  }
  const entries = new Map((await listTree(repo, commit)).map((entry) => [entry.path, entry]));
  return {
    paths: [...entries.keys()],
    has: (file) => entries.has(file),
    async read(files) {
      const present = files
        .flatMap((file) => entries.get(file) ?? [])
        .filter(({ mode }) => mode.startsWith("100"));
      const blobs = await readBlobs(
        repo,
        present.map(({ id }) => id),
      );
      const byPath = new Map(present.map((entry, index) => [entry.path, blobs[index]]));
      return files.map((file) => byPath.get(file)).map((bytes) => bytes && decodeText(bytes));
    },
  };
}

/** Follows no link, so nothing outside the repository can be quoted. */
export function readCheckoutFile(root: string, file: string): string | undefined {
  const bytes = readCheckoutBytes(root, file);
  return bytes && decodeText(bytes);
}

export function readCheckoutBytes(root: string, file: string): Buffer | undefined {
  try {
    const absolute = path.join(root, file);
    return fs.realpathSync.native(absolute) === absolute ? fs.readFileSync(absolute) : undefined;
  } catch {
    return undefined;
  }
}

/** A path as git and Node report it, with links resolved, even before it exists. */
export function realPathOf(file: string): string {
  return fs.existsSync(file)
    ? fs.realpathSync(file)
    : path.join(realPathOf(path.dirname(file)), path.basename(file));
}
