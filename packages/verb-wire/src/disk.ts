import { isUtf8 } from "node:buffer";
import fs from "node:fs";
import path from "node:path";
import { messageOf, UserError } from "@bundlebox/core";
import { replaceFile } from "@bundlebox/lib-files";
import { unusable } from "./formats/format.ts";

export interface FileChange {
  file: string;
  /** Undefined where there is no file. */
  before: string | undefined;
  after: string | undefined;
}

const MAX_BYTES = 16 * 1024 * 1024;

/** Where a path leads, even if its end does not exist yet. A linked file is edited in place, and stays linked. */
export function realPathOf(file: string): string {
  if (fs.existsSync(file)) return fs.realpathSync(file);
  const parent = realPathOf(path.dirname(file));
  const here = path.join(parent, path.basename(file));
  return isLink(here) ? path.join(...danglingTarget(here)) : here;
}

function isLink(file: string): boolean {
  try {
    return fs.lstatSync(file).isSymbolicLink();
  } catch {
    return false;
  }
}

/** Only one step is followed, since dangling links may form a ring. */
function danglingTarget(link: string): [folder: string, name: string] {
  const target = path.resolve(path.dirname(link), fs.readlinkSync(link));
  const folder = path.dirname(target);
  if (!fs.existsSync(folder)) throw unusable(link, undefined, "it is a link that leads nowhere.");
  return [fs.realpathSync(folder), path.basename(target)];
}

/** With `mustBeExact`, a file that could not be written back byte for byte is refused. */
export function readFile(file: string, mustBeExact: boolean): string | undefined {
  if (!fs.existsSync(file)) return undefined;
  const stat = fs.statSync(file);
  const fault = !stat.isFile()
    ? "it is not a file."
    : stat.size > MAX_BYTES
      ? "it is over 16 MiB."
      : undefined;
  if (fault && mustBeExact) throw unusable(file, undefined, fault);
  if (fault) return undefined;
  const bytes = fs.readFileSync(file);
  if (mustBeExact && (!isUtf8(bytes) || bytes.includes(0)))
    throw unusable(file, undefined, "it is not saved as UTF-8.");
  return bytes.toString();
}

/** The folders that writing these files would make, innermost first. */
export function missingFolders(files: string[]): string[] {
  const above = (file: string): string[] => {
    const folder = path.dirname(file);
    return fs.existsSync(folder) ? [] : [folder, ...above(folder)];
  };
  return [...new Set(files.flatMap(above))].toSorted((a, b) => b.length - a.length);
}

export function removeEmpty(folders: string[]): void {
  for (const folder of folders.toSorted((a, b) => b.length - a.length)) {
    if (fs.existsSync(folder) && fs.readdirSync(folder).length === 0) fs.rmdirSync(folder);
  }
}

/** All or nothing. */
export function writeAll(changes: FileChange[]): void {
  const made = missingFolders(changes.map(({ file }) => file));
  const done: FileChange[] = [];
  for (const change of changes) {
    try {
      if (readFile(change.file, false) !== change.before)
        throw new Error("another program has just changed it");
      put(change.file, change.after);
      done.push(change);
    } catch (cause) {
      for (const { file, before } of done.toReversed()) put(file, before);
      removeEmpty(made);
      throw new UserError(
        `${change.file} could not be written: ${messageOf(cause)}`,
        "No file was changed.",
        { cause },
      );
    }
  }
}

function put(file: string, text: string | undefined): void {
  if (text === undefined) return fs.rmSync(file, { force: true });
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const earlier = fs.statSync(file, { throwIfNoEntry: false });
  // A rename would get past a file that its owner has made read-only.
  if (earlier) fs.accessSync(file, fs.constants.W_OK);
  replaceFile(file, text, earlier?.mode ?? 0o666);
  if (earlier) fs.chmodSync(file, earlier.mode);
}
