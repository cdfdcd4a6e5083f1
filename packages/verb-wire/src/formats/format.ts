import { UserError, type WiringEdit } from "@bundlebox/core";

/** A block is marked lines in a file of text. A label tells it from others in the same file. */
export type Edit =
  | WiringEdit
  | { type: "block"; file: string; text: string; comment: "html" | "hash"; label?: string };

export interface Stripped {
  text: string;
  /** What was taken out, in a form that layout does not affect. */
  found: string[];
}

/** Edits text by splicing, so that every byte that is not ours stays as it is. */
export interface Format<Kind extends Edit = Edit> {
  add(text: string, edit: Kind): string;
  strip(text: string, edit: Kind): Stripped;
  /** Whether something by our name is there. Once ours is stripped, that is the user's work. */
  holds?(text: string, edit: Kind): boolean;
  /** Updates our part of an entry that the user has added to. */
  refresh?(text: string, edit: Kind): string;
}

export type KeyedEdit = WiringEdit & { type: "member" | "item" };

export const OUR_NAME = "bundlebox";
export const HOOK_PROGRAM = "bundlebox-hook.cjs";

export function lineEndOf(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

/** Puts a paragraph after the text, with a blank line between. */
export function appended(text: string, lines: string): string {
  const end = lineEndOf(text);
  const lead = /^\uFEFF?$/.test(text) ? "" : text.endsWith("\n") ? end : end + end;
  return text + lead + `${lines}\n`.replaceAll("\n", end);
}

/** The reverse: cuts out whole lines, with the blank line before them unless it parts what is left. */
export function without(text: string, start: number, end: number): string {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  return (/^(?:\r?\n|$)/.test(after) ? before.replace(/(?<=\n)\r?\n$/, "") : before) + after;
}

export function unusable(file: string, line: number | undefined, cause: string): UserError {
  return new UserError(
    `${file}${line ? `:${line}` : ""}: ${cause}`,
    "No file was changed. Put that right and run this again.",
  );
}
