// A checkout's files, byte for byte. git only says which files there are: its filters and line-end rules would change them.
import fs from "node:fs";
import path from "node:path";
import { type Change, UserError } from "@bundlebox/core";
import { blobId } from "@bundlebox/kernel";
import { gitList, type Repo } from "@bundlebox/lib-git";

export interface FileState {
  /** Permission bits, or "link". */
  mode: number | "link";
  /** The id that git would give these bytes. */
  id: string;
}

export type Files = Map<string, FileState>;

export interface Reading {
  root: string;
  /** The repository's own, so that ids compare with git's. */
  algorithm: "sha1" | "sha256";
  onBytes?(id: string, bytes: Buffer): void;
}

const MAX_FILE_MIB = 512;

/** Of these paths, those that are files or links. None is reached through a link. */
export function readFiles(paths: Iterable<string>, { root, algorithm, onBytes }: Reading): Files {
  const folders = new Map([[".", true]]);
  const isFolder = (folder: string): boolean => {
    if (!folders.has(folder))
      folders.set(
        folder,
        isFolder(path.posix.dirname(folder)) && Boolean(statOf(root, folder)?.isDirectory()),
      );
    return folders.get(folder) === true;
  };
  const files: Files = new Map();
  for (const file of [...new Set(paths)].toSorted()) {
    const stats = isFolder(path.posix.dirname(file)) ? statOf(root, file) : undefined;
    if (!stats?.isFile() && !stats?.isSymbolicLink()) continue;
    if (stats.size > MAX_FILE_MIB * 2 ** 20)
      throw new UserError(
        `${file} is over ${MAX_FILE_MIB} MiB, which a checkpoint does not hold.`,
        "Have git ignore it.",
      );
    const absolute = path.join(root, file);
    const bytes = stats.isFile() ? fs.readFileSync(absolute) : fs.readlinkSync(absolute, "buffer");
    const id = blobId(bytes, algorithm);
    onBytes?.(id, bytes);
    files.set(file, { mode: stats.isFile() ? stats.mode & 0o7777 : "link", id });
  }
  return files;
}

export function statOf(root: string, file: string): fs.Stats | undefined {
  return fs.lstatSync(path.join(root, file), { throwIfNoEntry: false });
}

export function listPaths(repo: Repo, flags: string[], litter: string[]): Promise<string[]> {
  const excluded = ["/.bundlebox/var", "/.bundlebox/out", ...litter].map((pattern) => `--exclude=${pattern}`);
  return gitList(repo, ["ls-files", "-z", ...flags, ...excluded]);
}

export function foldersOf(file: string): string[] {
  const parts = file.replace(/\/$/, "").split("/");
  return parts.slice(1).map((_, at) => parts.slice(0, at + 1).join("/"));
}

export function changesFrom(before: Files, after: Files): Change[] {
  return [...new Set([...before.keys(), ...after.keys()])].toSorted().flatMap((file): Change[] => {
    const [was, now] = [before.get(file), after.get(file)];
    if (was?.id === now?.id && was?.mode === now?.mode) return [];
    return [{ path: file, status: was && now ? "modified" : was ? "deleted" : "added" }];
  });
}
