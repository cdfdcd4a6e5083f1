import type { Region } from "@bundlebox/core";
import type { Index } from "@bundlebox/lib-index";
import { codeSection, mergeRegions, readQuotable } from "./quote.ts";
import { packTask, type TaskRequest } from "./task-brief.ts";

/** A section that widens a brief: the code that the text and files lead to, less what the brief has quoted. */
export async function quoteMore(
  index: Index,
  { text, files, budget, quoted }: Pick<TaskRequest, "text" | "files" | "budget"> & { quoted: Region[] },
): Promise<string> {
  const known = [...new Set(files)].filter((path) => index.file(path));
  // What is quoted already will take up to half of the room.
  const { regions } = await packTask(index, { text, files: known, budget: 2 * budget, isOnlyCopy: true });
  const held = mergeRegions(quoted);
  const fresh = regions.filter(
    ({ path, startLine, endLine }) =>
      !held.some((old) => old.path === path && old.startLine <= startLine && old.endLine >= endLine),
  );
  const quotable = await readQuotable(
    index,
    fresh.map(({ path }) => path),
  );
  return codeSection("More code", fresh, quotable);
}
