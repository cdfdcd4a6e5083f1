import fs from "node:fs";
import path from "node:path";
import { fingerprint } from "@bundlebox/lib-files";
import { isSecretFile, maskSecrets } from "@bundlebox/lib-secrets";
import { clip, fence, splitLines } from "@bundlebox/lib-text";
import type { Lines } from "./memory.ts";

export interface Source {
  path: string;
  text: string;
  lines: string[];
  /** Stands for the text in notes. */
  content: string;
}

const MAX_BYTES = 1024 * 1024;
const LONGEST_LINE = 400;
const LINES_OF_CONTEXT = 5;

/** The repository's name for a path, or undefined when nothing is there or it lies outside. */
export function placeIn(root: string, cwd: string, given: string): string | undefined {
  const absolute = path.resolve(cwd, given);
  if (!fs.existsSync(absolute)) return undefined;
  const relative = path.relative(root, fs.realpathSync.native(absolute)).replaceAll(path.sep, "/");
  return relative.split("/")[0] === ".." || path.isAbsolute(relative) ? undefined : relative;
}

/** A file as it is now. Links, files of credentials and files that are not plain text are left to the agent. */
export function readSource(root: string, file: string | undefined): Source | undefined {
  if (!file || isSecretFile(file) || placeIn(root, root, file) !== file) return undefined;
  const stat = fs.statSync(path.join(root, file));
  if (!stat.isFile() || stat.size > MAX_BYTES) return undefined;
  const text = new TextDecoder().decode(fs.readFileSync(path.join(root, file)));
  if (text.includes("\0")) return undefined;
  let content: string | undefined;
  return {
    path: file,
    text,
    lines: splitLines(text),
    get content() {
      return (content ??= fingerprint(text));
    },
  };
}

export function stampOf(root: string, file: string): string | undefined {
  const stat = fs.statSync(path.join(root, file), { throwIfNoEntry: false });
  return stat && `${stat.size}:${stat.ctimeMs}`;
}

export function lengthOf({ lines }: Source, [first, last]: Lines): number {
  return lines.slice(first - 1, last).reduce((sum, line) => sum + line.length + 1, 0);
}

/** In the form that a brief uses. */
export function quote(source: Source, regions: Lines[]): string {
  // A key's lines are known only by its heading, however far above. Any other secret is known by a line or two.
  const lead = source.text.includes("PRIVATE KEY") ? Infinity : LINES_OF_CONTEXT;
  const quotes = regions.map(([first, last]) => {
    const from = Math.max(0, first - 1 - lead);
    const numbered = maskSecrets(source.lines.slice(from, last + lead).join("\n"), source.path)
      .split("\n")
      .slice(first - 1 - from, last - from)
      .map((line, at) => `${first + at}\t${clip(line, LONGEST_LINE)}`);
    return `## ${source.path}:${first}-${last}\n${fence(numbered.join("\n"))}`;
  });
  return quotes.join("\n");
}

/** The lines of a range that a text really shows, up to the first that it lacks. Agents cut long output. */
export function shownIn(text: string, { lines }: Source, [first, last]: Lines): Lines | undefined {
  let [reached, position] = [first - 1, 0];
  for (const line of lines.slice(first - 1, last)) {
    const found = text.indexOf(line.trim(), position);
    if (found < 0) break;
    position = found + line.trim().length;
    reached++;
  }
  return reached >= first ? [first, reached] : undefined;
}
