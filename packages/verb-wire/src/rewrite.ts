// One file's next text: take out whatever is ours, then put in what is wanted. Wiring and unwiring are both this.
import { isDeepStrictEqual } from "node:util";
import { fingerprint } from "@bundlebox/lib-files";
import { diffChars } from "diff";
import { type Edit, type Format, OUR_NAME, type Stripped } from "./formats/format.ts";
import { json } from "./formats/json.ts";
import { block, wholeFile } from "./formats/text.ts";
import { toml } from "./formats/toml.ts";
import { yaml } from "./formats/yaml.ts";

/**
 * What taking our entries out cannot know: that there was no file, no final line end, or an empty list.
 * It holds only those few characters, and never a copy of the file, which may have secrets in it.
 */
export interface Residue {
  wasAbsent: boolean;
  /** The splices apply only to the stripped text with this fingerprint. */
  of: string;
  splices: [at: number, removed: number, added: string][];
}

export interface Rewritten {
  /** Undefined when there should be no file. */
  text: string | undefined;
  residue: Residue | undefined;
}

/** `known` has every edit that may be in the file; `wanted` those that should be. */
export function rewrite(
  given: string | undefined,
  known: Edit[],
  wanted: Edit[],
  residue: Residue | undefined,
): Rewritten {
  const current = given && wanted.reduce((text, edit) => formatOf(edit).refresh?.(text, edit) ?? text, given);
  const { text: stripped, found } = current?.includes(OUR_NAME)
    ? strip(current, known)
    : { text: current, found: [] };
  const original = found.length > 0 ? restored(stripped ?? "", known, residue) : current;
  if (wanted.length === 0) return { text: original, residue: undefined };

  const text = wanted.reduce((sofar, edit) => formatOf(edit).add(sofar, edit), original ?? "");
  const undone = strip(text, known);
  // What is already there stays where the user, or their formatter, has put it.
  if (isDeepStrictEqual(found.toSorted(), undone.found.toSorted())) return { text: current, residue };
  const splices = original === undefined ? [] : splicesOf(undone.text, original);
  return { text, residue: { wasAbsent: original === undefined, of: fingerprint(undone.text), splices } };
}

function formatOf(edit: Edit): Format {
  if (edit.type === "block") return block;
  if (edit.type === "file") return wholeFile;
  return edit.file.endsWith(".toml") ? toml : /\.ya?ml$/.test(edit.file) ? yaml : json;
}

export function strip(text: string, edits: Edit[]): Stripped {
  return edits.reduce<Stripped>(
    (sofar, edit) => {
      const next = formatOf(edit).strip(sofar.text, edit);
      return { text: next.text, found: [...sofar.found, ...next.found] };
    },
    { text, found: [] },
  );
}

/** Whether the user has written or edited something here that would otherwise be ours. */
export function holdsUsersVersion(text: string, known: Edit[]): boolean {
  const rest = strip(text, known).text;
  return known.some((edit) => formatOf(edit).holds?.(rest, edit));
}

function restored(stripped: string, known: Edit[], residue: Residue | undefined): string | undefined {
  const empties = [
    "",
    "{}",
    ...known.map((edit) => ("skeleton" in edit ? JSON.stringify(edit.skeleton) : "")),
  ];
  if (residue?.wasAbsent && empties.includes(stripped.replaceAll(/\s/g, ""))) return undefined;
  if (residue?.of !== fingerprint(stripped)) return stripped;
  return residue.splices.reduceRight(
    (text, [at, removed, added]) => text.slice(0, at) + added + text.slice(at + removed),
    stripped,
  );
}

function splicesOf(from: string, to: string): Residue["splices"] {
  const splices: Residue["splices"] = [];
  let at = 0;
  for (const { added, removed, value } of from === to ? [] : diffChars(from, to)) {
    if (added || removed) splices.push(added ? [at, 0, value] : [at, value.length, ""]);
    if (!added) at += value.length;
  }
  return splices;
}
