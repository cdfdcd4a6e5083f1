import type { SourceFile } from "@bundlebox/core";

const OPENING = /^<{7}(?: |$)/;
const BASE = /^\|{7}(?: |$)/;
const DIVIDER = /^={7}\s*$/;
const CLOSING = /^>{7}(?: |$)/;
const FENCE = /^\s*(?:```|~~~)/;

export interface Conflict {
  line: number;
  endLine: number;
  /** Set when both sides are the same: how many lines each has. */
  sameLines?: number;
}

/** Whole conflicts, and the lines of markers that belong to none. */
export function conflictsIn(
  { path, lines }: SourceFile,
  { isUnmerged = false } = {},
): { conflicts: Conflict[]; strays: number[] } {
  const isProse = !isUnmerged && /\.(?:md|mdx|markdown)$/i.test(path);
  const conflicts: Conflict[] = [];
  const loose: (number | undefined)[] = [];
  let isInExample = false;
  let opened: number | undefined;
  for (const [index, line] of lines.entries()) {
    if (isProse && opened === undefined && FENCE.test(line)) isInExample = !isInExample;
    if (isInExample) continue;
    if (OPENING.test(line)) {
      loose.push(opened);
      opened = index;
    } else if (CLOSING.test(line)) {
      const body = lines.slice((opened ?? index) + 1, index);
      if (opened !== undefined && body.some((inner) => DIVIDER.test(inner)))
        conflicts.push({ line: opened + 1, endLine: index + 1, sameLines: sameLinesOf(body) });
      else loose.push(opened, index);
      opened = undefined;
    }
  }
  // Alone, a marker counts only with a label as git writes it: a bare row of arrows may be decoration.
  const isLabelled = (text = ""): boolean => /^.{7} [^\s<>]/.test(text) && !/[<>]{3}\s*$/.test(text);
  const strays = [...loose, opened].flatMap((index) =>
    index !== undefined && isLabelled(lines[index]) ? index + 1 : [],
  );
  return { conflicts, strays };
}

function sameLinesOf(body: string[]): number | undefined {
  const divider = body.findIndex((line) => DIVIDER.test(line));
  const ours = body.slice(
    0,
    body.findIndex((line) => BASE.test(line) || DIVIDER.test(line)),
  );
  const theirs = body.slice(divider + 1);
  // Bytes that could not be decoded look alike without being so.
  const isSame =
    ours.length === theirs.length &&
    ours.every((line, at) => line === theirs[at] && !line.includes("\uFFFD"));
  return isSame ? ours.length : undefined;
}
