import type { Finding, Region } from "@bundlebox/core";
import { estimateTokens } from "@bundlebox/kernel";
import type { Index } from "@bundlebox/lib-index";
import { count, fence } from "@bundlebox/lib-text";
import { type FileLoad, groupBy } from "./budget.ts";
import { STATIC_PREFIX } from "./prompt.ts";
import { codeSection, loadsOf, mergeRegions, oneLine, readQuotable } from "./quote.ts";

const LINES_AROUND = 4;
const MOST_LINES = 80;

export interface FindingsBrief {
  regions: Region[];
  loads: FileLoad[];
  brief: string;
  tokens: number;
}

/** Packs findings of one detector. A title or a hint that several share is said once. */
export async function packFindings(index: Index, findings: Finding[]): Promise<FindingsBrief> {
  const paths = [...new Set(findings.map(({ path }) => path))];
  const places = findings.flatMap(({ path, line, endLine = line, related = [] }) => [
    { path, startLine: line, endLine },
    ...related,
  ]);
  const quotable = await readQuotable(
    index,
    places.map(({ path }) => path),
  );
  const regions = mergeRegions(
    places.flatMap(({ path, startLine, endLine }) => {
      const lineCount = quotable.get(path)?.length;
      if (!lineCount || startLine > lineCount) return [];
      return {
        path,
        startLine: Math.max(1, startLine - LINES_AROUND),
        endLine: Math.min(lineCount, endLine + LINES_AROUND, startLine + MOST_LINES),
      };
    }),
  );

  const hints = new Set(findings.map(({ fixHint }) => fixHint));
  const [sharedHint] = hints.size === 1 ? hints : [];
  const items = groupBy(findings, ({ title, fixHint }) => `${title}\n${fixHint}`).map((group) => {
    const { title, fixHint, path, line, evidence } = group[0] as Finding;
    const where = group.map((finding) => `${finding.path}:${finding.line}`).join(", ");
    const item = oneLine(`- ${title}: ${where}${fixHint && !sharedHint ? `. ${fixHint}` : ""}`);
    // Where the lines are quoted below, the evidence would only repeat them.
    const isQuoted = quotable.get(path)?.[line - 1]?.includes(evidence.split("\n", 1)[0] ?? "");
    return isQuoted ? item : `${item}\n${fence(evidence)}`;
  });

  const sections = [
    [`# Task: close ${count(findings.length, `${findings[0]?.detector} finding`)}`, sharedHint, ...items, ""]
      .filter((line) => line !== undefined)
      .join("\n"),
    codeSection("Code", regions, quotable),
  ];
  const brief = STATIC_PREFIX + sections.filter(Boolean).join("\n");
  return { regions, loads: loadsOf(index, paths, regions, quotable), brief, tokens: estimateTokens(brief) };
}
