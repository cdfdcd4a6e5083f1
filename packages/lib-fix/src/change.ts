import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Versions } from "./patch.ts";
import { type Splice, spliced } from "./splice.ts";

export interface FileChange {
  path: string;
  /** Of the bytes that the splices were made for; null for a new file. */
  digest: string | null;
  splices: Splice[];
}

export function digestOf(bytes: Buffer | undefined): string | null {
  return bytes ? createHash("sha256").update(bytes).digest("hex") : null;
}

/** Undefined where there is no such file. It throws for a path that leaves the repository, by a link or otherwise. */
export function readBytes(root: string, file: string): Buffer | undefined {
  const absolute = path.join(root, file);
  const stats = fs.lstatSync(absolute, { throwIfNoEntry: false });
  const folder = path.dirname(absolute);
  const isInside = !path
    .relative(root, absolute)
    .split(path.sep)
    .some((part) => part === ".." || part === ".git");
  if (!isInside || fs.realpathSync(folder) !== folder || (stats && !stats.isFile()))
    throw new Error(`${file} is not a plain file of this repository`);
  return stats && fs.readFileSync(absolute);
}

/** The file is replaced whole, with its mode and owner, so a crash or a full disk leaves the old one. */
export function applyChange(root: string, { path: file, digest, splices }: FileChange): Versions {
  const bytes = readBytes(root, file);
  if (digestOf(bytes) !== digest) throw new Error(`${file} changed after the plan was made`);
  const after = spliced(bytes ?? Buffer.alloc(0), splices);
  writeFileAtomic.sync(path.join(root, file), after);
  return { path: file, before: bytes, after };
}
