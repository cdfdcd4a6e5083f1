// Corpora and world models are files to commit, under `.bundlebox`.
import fs from "node:fs";
import path from "node:path";
import { type Host, UserError } from "@bundlebox/core";
import { type FileTree, openTree, readCheckoutFile, resolveCommit } from "@bundlebox/lib-git";

export const COOKBOOK_FOLDER = ".bundlebox/cookbook";
export const MOST_FILE_BYTES = 1024 * 1024;

/** The corpora as they are on disk, whether or not git ignores them. A link or an oversized file cannot be read. */
export function cookbookOnDisk(root: string): FileTree {
  const walk = (folder: string): string[] =>
    fs
      .readdirSync(path.join(root, folder), { withFileTypes: true })
      .flatMap((entry) =>
        entry.isDirectory() ? walk(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
      );
  const statOf = (file: string): fs.Stats | undefined =>
    fs.lstatSync(path.join(root, file), { throwIfNoEntry: false });
  const paths =
    statOf(".bundlebox")?.isDirectory() && statOf(COOKBOOK_FOLDER)?.isDirectory()
      ? walk(COOKBOOK_FOLDER)
      : [];
  const read = (file: string): string | undefined => {
    const stats = statOf(file);
    return stats?.isFile() && stats.size <= MOST_FILE_BYTES ? readCheckoutFile(root, file) : undefined;
  };
  return { paths, has: (file) => paths.includes(file), read: async (files) => files.map(read) };
}

/** The files of a commit, or without one, the corpora on disk. */
export async function treeAt(host: Host, commit: string | undefined): Promise<FileTree> {
  if (commit === undefined) return cookbookOnDisk(host.root);
  const id = await resolveCommit(host, commit);
  if (!id) throw new UserError(`There is no commit "${commit}".`, "Give a branch, a tag or a commit's id.");
  return openTree(host, id);
}

/** A name for a folder, a file or an id. Letters of any script are kept. */
export function slugOf(text: string): string {
  const words =
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return Array.from(words.join("-")).slice(0, 60).join("").replace(/-$/, "");
}

/** For the name of a persona or a world that was typed. `example` is offered when nothing of it can be kept. */
export function checkFolderName(name: string, example: string): void {
  if (/^[\p{L}\p{N}][\p{L}\p{N}_-]{0,59}$/u.test(name)) return;
  throw new UserError(`"${name}" cannot name a folder.`, `Use something like "${slugOf(name) || example}".`);
}
