// The inputs that a project commits under .bundlebox/.
import fs from "node:fs";
import path from "node:path";
import { type Host, UserError } from "@bundlebox/core";
import { replaceFile as replaceWithMode } from "@bundlebox/lib-files";

/** The absolute path of a file in the checkout. A link on the way is refused: a clone could point it anywhere. */
export function ownFile({ root }: Host, relative: string): string {
  const file = path.resolve(root, relative);
  if (file !== root && !file.startsWith(root + path.sep))
    throw new UserError(`${relative} is outside the repository.`, "Give a path inside it.");
  for (let each = file; each !== root; each = path.dirname(each)) {
    if (fs.lstatSync(each, { throwIfNoEntry: false })?.isSymbolicLink())
      throw new UserError(
        `${path.relative(root, each)} is a symbolic link.`,
        "Put the real thing in its place.",
      );
  }
  return file;
}

/** The names, without `.json`, of a folder's JSON files. */
export function listOwnFiles(host: Host, folder: string): string[] {
  const absolute = ownFile(host, folder);
  const names = fs.existsSync(absolute) ? fs.readdirSync(absolute) : [];
  return names.flatMap((name) => /^([^.].*)\.json$/.exec(name)?.[1] ?? []).toSorted();
}

export function writeOwnFile(host: Host, relative: string, data: object): void {
  const file = ownFile(host, relative);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  replaceFile(file, `${JSON.stringify(data, null, 2)}\n`);
}

/** Writes in one step, so that a reader never sees half a file. The umask decides who may read it. */
export function replaceFile(file: string, text: string): void {
  replaceWithMode(file, text, 0o666);
}
