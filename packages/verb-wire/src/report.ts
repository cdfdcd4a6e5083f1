import path from "node:path";
import type { View } from "@bundlebox/core";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip } from "@bundlebox/lib-text";
import { structuredPatch } from "diff";
import type { Site } from "./agents.ts";
import type { FileChange } from "./disk.ts";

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

export function reportOf(
  { root, home }: Site,
  agents: string[],
  changes: FileChange[],
  notes: string[],
): Report {
  const files = changes.map(({ file, before, after }): Report["files"][number] => {
    const relative = path.relative(root ?? home, file).replaceAll(path.sep, "/");
    // These files often hold tokens for other servers.
    const { hunks } = structuredPatch("", "", maskSecrets(before ?? ""), maskSecrets(after ?? ""), "", "", {
      context: 1,
    });
    const lines = hunks.flatMap((hunk) => [
      `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
      ...hunk.lines.map((line) => clip(line.replace(/\r$/, ""), LONGEST_LINE)),
    ]);
    return {
      path: relative.startsWith("..") ? file : root ? relative : `~/${relative}`,
      action: before === undefined ? "create" : after === undefined ? "delete" : "update",
      diff: lines.join("\n"),
    };
  });
  return { scope: root ? "project" : "global", agents, files, notes };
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
