// Every file is read, since times and git's index can be made to hide an edit, and git would run the repository's filters.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gitBytes, type Repo } from "@bundlebox/lib-git";

export interface TreeState {
  digest: string;
  /** Each file's own digest. */
  files: Map<string, string>;
}

export function digestOf(data: unknown): string {
  return createHash("sha256").update(JSON.stringify(data)).digest("hex");
}

/** The content of every file that git does not ignore, submodules included. Staging or committing changes nothing. */
export async function readTreeState(repo: Repo, leftOut: string[]): Promise<TreeState> {
  const files = new Map<string, string>();
  const buffer = Buffer.allocUnsafe(256 * 1024);
  const visit = async (folder: string): Promise<void> => {
    const root = path.join(repo.root, folder);
    const listed = await gitBytes({ ...repo, root }, [
      "ls-files",
      "-z",
      "--cached",
      "--others",
      "--exclude-standard",
    ]);
    // A name need not be valid UTF-8, so it is opened by its bytes.
    for (const raw of new Set(listed.toString("latin1").split("\0").slice(0, -1))) {
      const bytes = Buffer.from(raw, "latin1");
      const name = path.posix.join(folder, bytes.toString());
      if (leftOut.includes(name)) continue;
      const digest = digestOfFile(Buffer.concat([Buffer.from(root + path.sep), bytes]), buffer);
      if (digest) files.set(name, (files.get(name) ?? "") + digest);
      else if (fs.existsSync(path.join(repo.root, name, ".git"))) await visit(name);
    }
  };
  await visit("");
  return { digest: digestOf([...files].toSorted(([a], [b]) => (a < b ? -1 : 1))), files };
}

function digestOfFile(file: Buffer, buffer: Buffer): string | undefined {
  let descriptor: number | undefined;
  try {
    const stats = fs.lstatSync(file);
    if (stats.isSymbolicLink()) return `link ${fs.readlinkSync(file)}`;
    if (!stats.isFile()) return undefined;
    const hash = createHash("sha256").update(stats.mode & 0o100 ? "x" : "-");
    descriptor = fs.openSync(file, "r");
    for (let length; (length = fs.readSync(descriptor, buffer)) > 0;) hash.update(buffer.subarray(0, length));
    return hash.digest("base64");
  } catch (error) {
    const { code = "unreadable" } = error as NodeJS.ErrnoException;
    return code === "ENOENT" || code === "ENOTDIR" ? undefined : code;
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

export function changedBetween(before: TreeState, after: TreeState): string[] {
  const names = new Set([...before.files.keys(), ...after.files.keys()]);
  return [...names].filter((name) => before.files.get(name) !== after.files.get(name));
}
