import type { Detector } from "@bundlebox/core";

const OPENING = /^<{7}(?: |$)/;
const CLOSING = /^>{7}(?: |$)/;
const DIVIDER = /^={7}\s*$/;
const FENCE = /^\s*(?:```|~~~)/;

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

  check({ path, text, lines }, { report }) {
    if (!text.includes("<<<<<<<") && !text.includes(">>>>>>>")) return;
    const isProse = /\.(?:md|mdx|markdown)$/i.test(path);
    let isInExample = false;
    let opened: number | undefined;
    // Alone, a marker counts only with a label as git writes it: a bare row of arrows may be decoration.
    const reportStray = (index: number): void => {
      if (/^.{7} [^\s<>]/.test(lines[index] ?? "") && !/[<>]{3}\s*$/.test(lines[index] ?? "")) {
        report({ messageId: "stray", line: index + 1, evidence: lines[index] ?? "" });
      }
    };

    for (const [index, line] of lines.entries()) {
      if (isProse && opened === undefined && FENCE.test(line)) isInExample = !isInExample;
      if (isInExample) continue;
      if (OPENING.test(line)) {
        if (opened !== undefined) reportStray(opened);
        opened = index;
      } else if (CLOSING.test(line)) {
        const block = lines.slice(opened ?? index, index + 1);
        if (opened !== undefined && block.some((inner) => DIVIDER.test(inner))) {
          report({ messageId: "unresolved", line: opened + 1, evidence: block.join("\n") });
        } else {
          if (opened !== undefined) reportStray(opened);
          reportStray(index);
        }
        opened = undefined;
      }
    }
    if (opened !== undefined) reportStray(opened);
  },
} satisfies Detector;
