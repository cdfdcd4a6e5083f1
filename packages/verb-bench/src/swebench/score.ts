import type { Region } from "@bundlebox/core";
import type { Index } from "@bundlebox/lib-index";
import type { Issue } from "./dataset.ts";

export const BUDGETS = [3000, 8192] as const;

export interface Answer {
  files: string[];
  functions: Region[];
  /** One for each of `BUDGETS`, with its real token count. */
  briefs: { regions: Region[]; tokens: number }[];
  milliseconds: number;
  confidence?: number;
}

/** How one arm did on one issue. Null stands for "never", and a missing key for "does not apply". */
export interface Outcome {
  /** The rank by which every gold file has been named. */
  fileRank: number | null;
  /** The same for the functions that hold gold lines. */
  functionRank?: number | null;
  /** For each budget, whether a brief within it quotes every gold line. */
  quoted?: boolean[];
  tokens: number[];
  milliseconds: number;
  first: string | null;
  isFirstGold: boolean;
  confidence?: number;
}

export function score({ goldFiles, goldRanges }: Issue, index: Index, answer: Answer): Outcome {
  const { files, functions, briefs, milliseconds, confidence } = answer;
  const lines = Object.entries(goldRanges ?? {}).flatMap(([path, ranges]) =>
    ranges.flatMap(([first, last]) =>
      Array.from({ length: Math.min(last - first + 1, 100_000) }, (_, by) => ({
        path,
        line: Math.max(1, first + by),
      })),
    ),
  );
  const rankIn = (regions: Region[], { path, line }: (typeof lines)[number]): number =>
    regions.findIndex((region) => region.path === path && region.startLine <= line && line <= region.endLine);
  const inFunctions = lines.filter(({ path, line }) =>
    index
      .file(path)
      ?.outline()
      .declarations.some(
        ({ kind, startLine, endLine }) =>
          (kind === "function" || kind === "method") && startLine <= line && line <= endLine,
      ),
  );
  return {
    fileRank: lastOf(goldFiles.map((path) => files.indexOf(path))),
    ...(inFunctions.length > 0 && {
      functionRank: lastOf(inFunctions.map((gold) => rankIn(functions, gold))),
    }),
    ...(lines.length > 0 && {
      quoted: briefs.map(
        ({ regions, tokens }, at) =>
          tokens <= (BUDGETS[at] ?? 0) && lines.every((gold) => rankIn(regions, gold) >= 0),
      ),
    }),
    tokens: briefs.map(({ tokens }) => tokens),
    milliseconds: Math.round(milliseconds),
    first: files[0] ?? null,
    isFirstGold: goldFiles.includes(files[0] ?? ""),
    confidence,
  };
}

function lastOf(places: number[]): number | null {
  return places.includes(-1) ? null : places.reduce((last, place) => Math.max(last, place)) + 1;
}
