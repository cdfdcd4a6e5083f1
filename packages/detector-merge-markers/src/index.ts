import type { Detector, ProjectView } from "@bundlebox/core";
import { gitList } from "@bundlebox/lib-git";
import { conflictsIn } from "./conflicts.ts";

export default {
  severity: "high",
  precision: "exact",
  messages: {
    unresolved: "Unresolved merge conflict",
    stray: "Merge conflict marker left behind",
  },
  fixHint: "Keep what both sides meant to do, and remove every marker.",
  // Patches and snapshots hold conflicts as data.
  files: /^(?!.*\.(?:patch|diff|rej|snap)$)/,
  textOnly: true,

  async check(file, context) {
    const { report } = context;
    if (!file.text.includes("<<<<<<<") && !file.text.includes(">>>>>>>")) return;
    // Markdown may show a conflict as an example, but not while git says that the file is in one.
    const isUnmerged =
      /\.(?:mdx?|markdown)$/i.test(file.path) && (await isInConflict(context.project, file.path));
    const { conflicts, strays } = conflictsIn(file, { isUnmerged });
    // A file that keeps one real conflict still does not parse, so it is all left to one hand.
    const mechanical =
      !isUnmerged && strays.length === 0 && conflicts.every(({ sameLines }) => sameLines !== undefined);
    for (const { line, endLine } of conflicts)
      report({
        messageId: "unresolved",
        line,
        endLine,
        evidence: file.lines.slice(line - 1, endLine).join("\n"),
        mechanical,
      });
    for (const line of strays) report({ messageId: "stray", line, evidence: file.lines[line - 1] ?? "" });
  },
} satisfies Detector;

async function isInConflict(project: ProjectView, path: string): Promise<boolean> {
  return (
    project.commit === undefined &&
    (await gitList(project, ["ls-files", "-z", "--unmerged", "--", `:(literal)${path}`])).length > 0
  );
}
