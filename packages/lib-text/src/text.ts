import { stripVTControlCharacters } from "node:util";

/** Lines as git and editors count them: a final line end starts no new line. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r?\n/);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

/** Removes whatever could steer a terminal, and keeps tabs and line ends. */
export function stripControls(text: string): string {
  return stripVTControlCharacters(text).replaceAll(/\r(?!\n)|[^\P{Cc}\t\n\r]/gu, "");
}

/** Wraps text in a Markdown fence that the text cannot close. */
export function fence(text: string, info = ""): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const marks = "`".repeat(longestRun + 1);
  return `${marks}${info}\n${text}\n${marks}`;
}

export function clip(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
