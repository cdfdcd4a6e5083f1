import type { Region } from "@bundlebox/core";
import type { Index } from "@bundlebox/lib-index";
import { isSecretFile, maskSecrets } from "@bundlebox/lib-secrets";
import { clip, fence, splitLines } from "@bundlebox/lib-text";
import { type FileLoad, groupBy } from "./budget.ts";

const LONGEST_LINE = 400;

/** The lines of each file that may be quoted, with secrets masked. */
export type Quotable = Map<string, string[]>;

export async function readQuotable(index: Index, paths: string[]): Promise<Quotable> {
  const allowed = [...new Set(paths)].filter((path) => !isSecretFile(path));
  const texts = await index.read(allowed);
  return new Map(
    allowed.flatMap((path, at) => {
      const text = texts[at];
      return text === undefined ? [] : [[path, splitLines(maskSecrets(text, path))]];
    }),
  );
}

export function numbered({ path, startLine, endLine }: Region, files: Quotable): string {
  const lines = (files.get(path) ?? []).slice(startLine - 1, endLine);
  return lines.map((line, offset) => `${startLine + offset}\t${clip(line, LONGEST_LINE)}`).join("\n");
}

export function quote(region: Region, files: Quotable): string {
  const { path, startLine, endLine, symbol } = region;
  const heading = oneLine(`${path}:${startLine}-${endLine}${symbol ? ` (${symbol})` : ""}`);
  return `## ${heading}\n${fence(numbered(region, files))}\n`;
}

/** Empty when there is nothing to quote. */
export function codeSection(heading: string, regions: Region[], files: Quotable): string {
  return regions.length > 0 ? `# ${heading}\n${regions.map((region) => quote(region, files)).join("")}` : "";
}

/** Joins regions that touch, so that no line is quoted twice. Files keep their order. */
export function mergeRegions(regions: Region[]): Region[] {
  return groupBy(regions, ({ path }) => path).flatMap((ofFile) => {
    const merged: Region[] = [];
    for (const region of ofFile.toSorted((a, b) => a.startLine - b.startLine)) {
      const last = merged.at(-1);
      if (!last || region.startLine > last.endLine + 1) merged.push({ ...region });
      else {
        last.endLine = Math.max(last.endLine, region.endLine);
        last.symbol ??= region.symbol;
      }
    }
    return merged;
  });
}

export function loadsOf(index: Index, paths: string[], regions: Region[], files: Quotable): FileLoad[] {
  return paths.map((path) => ({
    path,
    tokens: index.file(path)?.tokens ?? 0,
    quotedTokens: index.estimateTokens(
      regions.flatMap((region) => (region.path === path ? quote(region, files) : [])).join(""),
    ),
  }));
}

/** A file's name may hold a line end, which would let it start a line of the brief. */
export function oneLine(text: string): string {
  return text.replaceAll(/\p{Cc}/gu, " ");
}
