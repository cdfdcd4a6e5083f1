import type { Finding, Host } from "@bundlebox/core";
import { readCheckoutFile } from "@bundlebox/lib-git";
import { isSecretFile, maskSecrets } from "@bundlebox/lib-secrets";
import { clip, splitLines } from "@bundlebox/lib-text";

const LINES_AROUND = 2;
const MOST_MARKED = 6;
const LONGEST_LINE = 160;

/** The code around each finding as it is now, by id. A file that exists to hold secrets gives none. */
export function framesOf(host: Host, findings: Finding[]): Record<string, string> {
  const linesOf = (path: string): string[] =>
    isSecretFile(path) ? [] : splitLines(maskSecrets(readCheckoutFile(host.root, path) ?? "", path));
  const files = new Map([...new Set(findings.map(({ path }) => path))].map((path) => [path, linesOf(path)]));

  const frames: Record<string, string> = {};
  for (const { id, path, line, endLine = line } of findings) {
    const lines = files.get(path) ?? [];
    if (line > lines.length) continue;
    const first = Math.max(1, line - LINES_AROUND);
    const last = Math.min(endLine + LINES_AROUND, line + MOST_MARKED + LINES_AROUND - 1, lines.length);
    const rows = lines.slice(first - 1, last).map((text, offset) => {
      const number = first + offset;
      const mark = number >= line && number <= endLine ? ">" : " ";
      return `${mark} ${String(number).padStart(String(last).length)} | ${clip(text, LONGEST_LINE)}`.trimEnd();
    });
    frames[id] = rows.join("\n");
  }
  return frames;
}
