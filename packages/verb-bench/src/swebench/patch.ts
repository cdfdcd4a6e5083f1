import { isTestPath } from "@bundlebox/lib-index";
import parseDiff from "parse-diff";
import type { Range } from "./dataset.ts";

const ESCAPED: Record<string, string> = { a: "\u0007", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

/** New files cannot be found in the base commit, and tests are not the fix, so both are left out. */
export function rangesOf(patch: string): Record<string, Range[]> {
  const changed = parseDiff(patch).flatMap(({ from, chunks }) => {
    if (!from || from === "/dev/null" || isTestPath(from)) return [];
    const lines = chunks.flatMap(({ oldStart, oldLines, changes }) => {
      let above = oldLines === 0 ? oldStart : oldStart - 1;
      return changes.flatMap((change) => {
        if (change.content.startsWith("\\")) return [];
        if (change.type !== "add") above++;
        return change.type === "normal" ? [] : Math.max(above, 1);
      });
    });
    return [[unescaped(from), [...new Set(lines)].map((line): Range => [line, line])] as const];
  });
  return Object.fromEntries(changed);
}

/** git writes an unusual name as a C string of bytes, and the parser takes off only its quotes. */
function unescaped(name: string): string {
  return name.replaceAll(/((?:\\[0-7]{3})+)|\\(.)/g, (_, octals: string | undefined, letter: string) => {
    const bytes = octals?.match(/\d+/g)?.map((octal) => Number.parseInt(octal, 8));
    return bytes ? Buffer.from(bytes).toString() : (ESCAPED[letter] ?? letter);
  });
}
