import type { Detector } from "@bundlebox/core";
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

  check(file, { report }) {
    if (!file.text.includes("<<<<<<<") && !file.text.includes(">>>>>>>")) return;
    const { conflicts, strays } = conflictsIn(file);
    // A file that keeps one real conflict still does not parse, so it is all left to one hand.
    const mechanical = strays.length === 0 && conflicts.every(({ sameLines }) => sameLines !== undefined);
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
