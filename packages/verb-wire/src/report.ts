import type { View } from "@bundlebox/core";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip } from "@bundlebox/lib-text";
import { structuredPatch } from "diff";
import type { Site } from "./agents.ts";
import type { FileChange } from "./disk.ts";
import { relativeTo } from "./exclude.ts";

export const SITE_INPUT = {
  agents: { type: "list", commas: true, summary: "The agents, as in claude,codex" },
  global: {
    type: "boolean",
    default: false,
    summary: "Your own settings, for every project, instead of this project's",
  },
} as const;

export interface Report {
  scope: "project" | "global";
  /** The agents that are wired once this is applied. */
  agents: string[];
  files: { path: string; action: "create" | "update" | "delete"; diff: string }[];
  notes: string[];
}

const LONGEST_LINE = 400;

export function reportOf(site: Site, agents: string[], changes: FileChange[], notes: string[]): Report {
  const files = changes.map(({ file, before, after }): Report["files"][number] => ({
    path: shownPath(site, file),
    action: before === undefined ? "create" : after === undefined ? "delete" : "update",
    diff: diffOf(before ?? "", after ?? ""),
  }));
  return { scope: site.root ? "project" : "global", agents, files, notes };
}

export function shownPath({ root, home }: Site, file: string): string {
  const relative = relativeTo(root ?? home, file);
  if (relative.startsWith("..")) return file;
  return root ? relative : `~/${relative}`;
}

/** These files often hold tokens for other servers, so both sides are masked. */
function diffOf(before: string, after: string): string {
  const { hunks } = structuredPatch("", "", maskSecrets(before), maskSecrets(after), "", "", { context: 1 });
  const lines = hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines.map((line) => clip(line.replace(/\r$/, ""), LONGEST_LINE)),
  ]);
  return lines.join("\n");
}

export function renderDiff({ files }: Report, view: View): string[] {
  const paint: Record<string, View["dim"]> = { "+": view.good, "-": view.bad };
  const shown = new Map<string, string>();
  return files.map(({ path: file, action, diff }) => {
    const twin = shown.get(diff);
    shown.set(diff, twin ?? file);
    const lines = diff.split("\n").map((line) => (paint[line[0] ?? ""] ?? view.dim)(line));
    return [
      view.bold(`${action} ${file}`),
      ...(twin ? [view.dim(`The same as in ${twin}.`)] : lines),
      "",
    ].join("\n");
  });
}

export function renderNotes({ notes }: Pick<Report, "notes">, view: View): string[] {
  return notes.map((note) => `${view.warn("Note:")} ${note}`);
}

export function flagsOf({ scope }: Pick<Report, "scope">, agents: string[] | undefined): string {
  return `${agents?.length ? ` --agents ${agents.join()}` : ""}${scope === "global" ? " --global" : ""}`;
}
