import type { Detector } from "@bundlebox/core";
import { codeLinesOf, isOwnCode, median } from "@bundlebox/lib-detect";
import { count, number } from "@bundlebox/lib-text";

const LEAST_LINES = 400;
const LEAST_FUNCTIONS = 12;
const TIMES_THE_MEDIAN = 3;
/** How far past the bar a file must be before a split is worth paying for. */
const WORTH_A_RUN = 2.5;
/** Fewer files than this have no median worth the name. */
const LEAST_FILES = 4;

interface Size {
  codeLines: number;
  functions: number;
}

export default {
  severity: "low",
  precision: "exact",
  messages: { god: "{{lines}} lines of code in {{functions}} functions, {{times}} times the median file" },
  fixHint:
    "Move each group of declarations that belongs together to a file of its own, and keep what others import working.",

  collect(file) {
    if (!isOwnCode(file) || file.lineCount < LEAST_LINES) return undefined;
    const lines = codeLinesOf(file);
    const functions = file
      .outline()
      .declarations.filter(
        ({ kind, nameLine }) => (kind === "function" || kind === "method") && lines[nameLine - 1],
      );
    return { codeLines: lines.filter(Boolean).length, functions: functions.length };
  },

  checkProject({ project, report }, sizes) {
    const lengths = project.files
      .filter((file) => isOwnCode(file) && file.lineCount > 0)
      .map(({ lineCount }) => lineCount);
    if (lengths.length < LEAST_FILES) return;
    const usual = median(lengths);
    const bar = Math.max(LEAST_LINES, usual * TIMES_THE_MEDIAN);
    for (const [path, { codeLines, functions }] of [...sizes].toSorted(
      ([, a], [, b]) => b.codeLines - a.codeLines,
    )) {
      if (codeLines < bar || functions < LEAST_FUNCTIONS) continue;
      report({
        messageId: "god",
        data: { lines: number(codeLines), functions, times: Math.floor(codeLines / usual) },
        path,
        line: 1,
        key: "",
        evidence: `Comments, blank lines and inline tests are not counted. The median file has ${count(usual, "line")}, and the bar is ${number(bar)}.`,
        severity: codeLines >= bar * WORTH_A_RUN ? "medium" : "low",
      });
    }
  },
} satisfies Detector<Size>;
