import type { Region } from "@bundlebox/core";
import { countTerms } from "@bundlebox/kernel";
import type { IndexedFile } from "@bundlebox/lib-index";
import { bm25, queryOf } from "./bm25.ts";

export interface Candidate {
  file: IndexedFile;
  lines: string[];
  /** The file's score, as a share of the best file's. */
  share: number;
}

const LONGEST_DECLARATION = 120;
const WINDOW = 30;

/** The parts of the given files that match the task, best first. */
export function rankRegions(candidates: Candidate[], text: string): Region[] {
  const spans = candidates.flatMap((candidate) =>
    spansOf(candidate).map((region) => ({ region, candidate })),
  );
  const documents = spans.map(({ region, candidate }) => {
    const body = candidate.lines.slice(region.startLine - 1, region.endLine).join("\n");
    return countTerms(`${`${region.symbol ?? ""} `.repeat(3)}${body}`);
  });
  const scores = bm25(
    queryOf(text),
    documents,
    documents.map(({ length }) => length),
    0.4,
  );
  const ranked = spans
    .map(({ region, candidate }, at) => ({ region, score: (scores[at] ?? 0) * candidate.share ** 2 }))
    .toSorted((a, b) => b.score - a.score);
  const worthQuoting = (ranked[0]?.score ?? 0) * 0.3;
  return ranked.filter(({ score }) => score > worthQuoting).map(({ region }) => region);
}

/** Cuts a file into its outermost declarations of a readable size, and windows over the rest. */
function spansOf({ file: { path, outline }, lines }: Candidate): Region[] {
  const spans: Region[] = [];
  let next = 1;
  const windowsUpTo = (lastLine: number): void => {
    for (; next <= lastLine; next += WINDOW)
      spans.push({ path, startLine: next, endLine: Math.min(next + WINDOW - 1, lastLine) });
  };
  for (const { name, kind, startLine, endLine } of outline().declarations) {
    if (startLine < next || endLine - startLine > LONGEST_DECLARATION || kind === "variable") continue;
    windowsUpTo(startLine - 1);
    spans.push({ path, startLine, endLine, symbol: name });
    next = endLine + 1;
  }
  windowsUpTo(lines.length);
  return spans;
}
