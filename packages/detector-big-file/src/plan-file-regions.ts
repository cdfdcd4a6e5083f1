import type { Declaration, Fixer } from "@bundlebox/core";
import { outermost } from "@bundlebox/lib-detect";
import { number } from "@bundlebox/lib-text";

const REGION_TOKENS = 4000;

export default {
  async propose({ path }, project) {
    const file = await project.read(path);
    if (!file) return undefined;
    const tokensPerLine = file.tokens / file.lineCount;
    const mostLines = Math.ceil(REGION_TOKENS / tokensPerLine);
    const starts = outermost(file).flatMap(({ declaration, members }) =>
      declaration.endLine - declaration.startLine > mostLines ? [declaration, ...members] : declaration,
    );

    const rows: string[] = [];
    for (let first = 1; first <= file.lineCount;) {
      const within = (last: number): Declaration[] =>
        starts.filter(({ startLine }) => startLine >= first && startLine <= last);
      // A region ends just before a declaration, unless none starts within its reach.
      const next =
        within(first + mostLines).findLast(({ startLine }) => startLine > first)?.startLine ??
        first + mostLines;
      const last = first + mostLines > file.lineCount ? file.lineCount : next - 1;
      const names = within(last).map(({ name }) => name);
      const holds = names.length > 2 ? `${names[0]} … ${names.at(-1)}` : names.join(", ");
      rows.push(`| ${first}-${last} | ${number((last - first + 1) * tokensPerLine)} | ${holds} |`);
      first = last + 1;
    }
    const heading = `# Regions of ${path}\n\nRead one of these, not the whole file. Tokens are estimates.\n`;
    return { plan: [heading, "| Lines | Tokens | Holds |", "|---|--:|---|", ...rows].join("\n") };
  },
} satisfies Fixer;
