import fs from "node:fs";
import path from "node:path";
import { UserError } from "@bundlebox/core";
import { clip } from "@bundlebox/lib-text";

/** git's own files, and the state that holds every chat's tape. */
const PRIVATE = /(?:^|\/)(?:\.git|\.bundlebox\/var)(?:\/|$)/i;

export interface Place {
  file: string;
  /** From the top of the workspace. */
  name: string;
}

/** Where a path really leads, whether or not it exists yet. Throws unless that is in the workspace. */
export function placeIn(workspace: string, given: string): Place {
  const top = fs.realpathSync.native(workspace);
  const file = followed(path.resolve(top, given));
  const name = path.relative(top, file ?? top).replaceAll(path.sep, "/");
  if (!file || /^\.\.(?:\/|$)/.test(name) || path.isAbsolute(name))
    throw new UserError(`${clip(given, 200)} leads outside the workspace.`, "Give a path inside it.");
  if (PRIVATE.test(name))
    throw new UserError(`${clip(given, 200)} is private to git or bundlebox.`, "Use their commands.");
  return { file, name };
}

/** Undefined for a link that leads nowhere, since a write would create its target. */
function followed(file: string): string | undefined {
  const absent: string[] = [];
  let known = file;
  for (; !fs.existsSync(known) && known !== path.dirname(known); known = path.dirname(known)) {
    if (isLink(known)) return undefined;
    absent.unshift(path.basename(known));
  }
  return path.join(fs.realpathSync.native(known), ...absent);
}

function isLink(file: string): boolean {
  try {
    return fs.lstatSync(file).isSymbolicLink();
  } catch {
    return false;
  }
}
