import type { Edit } from "@bundlebox/core";

/**
 * When the last entries of a JSON or TOML list are cut, the comma before them has to go too, or the room inside
 * the brackets if none is left. No fixer can tell, since that depends on which other fixes are made with its own.
 * `edits` are in order, and so is the result.
 */
export function withListsClosed(file: string, text: string, edits: Edit[]): Edit[] {
  if (!/\.(?:jsonc?|toml)$/.test(file)) return edits;
  const joined: Edit[] = [];
  for (const edit of edits) {
    const last = joined.at(-1);
    if (last?.end === edit.start) Object.assign(last, { end: edit.end, text: last.text + edit.text });
    else joined.push({ ...edit });
  }
  return joined.map((edit, at) => {
    const removed = text.slice(edit.start, edit.end);
    const [room] = /^\s*(?=[\]}])/.exec(text.slice(edit.end, joined[at + 1]?.start)) ?? [];
    // Whole lines are cut with their own commas.
    const cutsEntries = edit.text === "" && /["'=]/.test(removed) && !removed.endsWith("\n");
    if (!cutsEntries || room === undefined) return edit;

    const from = joined[at - 1]?.end ?? 0;
    const before = text.slice(from, edit.start).trimEnd();
    const end = from + before.length;
    if (file.endsWith(".toml") && text.slice(text.lastIndexOf("\n", end - 1) + 1, end).includes("#"))
      return edit;
    if (before.endsWith(",")) return { ...edit, start: end - 1 };
    return /[[{]$/.test(before) ? { ...edit, start: end, end: edit.end + room.length } : edit;
  });
}
