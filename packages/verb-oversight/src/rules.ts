import type { Report, SourceFile } from "@bundlebox/core";
import { type Bars, type CountedMark, LEAST_LINES_FOR_RATE, markRate, type Rule } from "./bars.ts";
import { describeMarks, type Mark, MARKS, tally } from "./marks.ts";
import type { FileMeasure } from "./measure.ts";

export const MESSAGES: Record<Rule, string> = {
  "long-function": "{{name}} has {{amount}} lines of code and {{branches}} branches",
  "deep-nesting": "{{name}} nests {{amount}} levels deep",
  "vibe-coded": "{{amount}} marks in 100 lines: {{marks}}",
  "commented-code": "{{marks}}",
  suppression: "{{marks}}",
  "swallowed-error": "{{marks}}",
  twin: "{{marks}}",
};

/** With fewer, a long function is a table, a template or a list of steps, and reads well as it is. */
const LEAST_BRANCHES = 10;
const LEAST_MARKS = 6;
const LEAST_SUPPRESSION_RATE = 1;
const MARKS_QUOTED = 8;
const COUNTED: CountedMark[] = ["commented-code", "suppression", "swallowed-error", "twin"];

/** A report, less the text of the lines that show it. */
export type Breach = Omit<Report, "evidence"> & { messageId: Rule; shownBy: number[] };

export function breachesOf(measure: FileMeasure, bars: Bars): Breach[] {
  return [...bloatOf(measure, bars), ...markedOf(measure, bars)];
}

export function evidenceOf(file: SourceFile | undefined, lines: number[]): string {
  return lines.map((line) => `${line}: ${file?.lines[line - 1]?.trim().slice(0, 120) ?? ""}`).join("\n");
}

function bloatOf({ functions }: FileMeasure, bars: Bars): Breach[] {
  return functions.flatMap(({ name: key, line, endLine, lines, branches, depth, deepestLine }) => {
    const name = key || "An anonymous function";
    const [longest, deepest] = [bars["long-function"].bar, bars["deep-nesting"].bar];
    const breaches: Breach[] = [];
    if (lines >= longest && branches >= LEAST_BRANCHES) {
      breaches.push({
        messageId: "long-function",
        key,
        line,
        endLine,
        shownBy: [line],
        data: { name, amount: lines, branches, bar: longest },
        severity: lines >= longest * 2 ? "medium" : "low",
        fixHint: "Move its separate steps into named functions, and keep its behaviour.",
      });
    }
    if (depth >= deepest) {
      breaches.push({
        messageId: "deep-nesting",
        key,
        line: deepestLine,
        shownBy: [line, deepestLine],
        data: { name, amount: depth, bar: deepest },
        severity: depth >= deepest + 2 ? "medium" : "low",
        fixHint: "Return or continue early, or move the inner levels into a function.",
      });
    }
    return breaches;
  });
}

function markedOf(measure: FileMeasure, bars: Bars): Breach[] {
  const breachOf = (messageId: Rule, marks: Mark[], amount: number): Breach => ({
    messageId,
    key: "",
    line: marks[0]?.line ?? 1,
    shownBy: marks.slice(0, MARKS_QUOTED).map(({ line }) => line),
    data: { amount, marks: describeMarks(marks), bar: bars[messageId].bar },
    severity: messageId === "swallowed-error" ? "medium" : "low",
    precision: "heuristic",
    fixHint: tally(marks)
      .map(([kind]) => MARKS[kind].advice)
      .join(" "),
  });
  const counted = COUNTED.flatMap((kind) => {
    const marks = measure.marks.filter((mark) => mark.kind === kind);
    const isSparse = kind === "suppression" && markRate({ ...measure, marks }) < LEAST_SUPPRESSION_RATE;
    return marks.length >= bars[kind].bar && !isSparse ? breachOf(kind, marks, marks.length) : [];
  });

  // A kind with a finding of its own is not reported twice.
  const marks = measure.marks.filter(({ kind }) => !counted.some(({ messageId }) => messageId === kind));
  const rate = markRate({ ...measure, marks });
  // Arithmetic is made of numbers, so they add to the rate but are never enough alone.
  const telling = marks.filter(({ kind }) => kind !== "magic-number");
  const isDense =
    measure.lines >= LEAST_LINES_FOR_RATE && telling.length >= LEAST_MARKS && rate >= bars["vibe-coded"].bar;
  return isDense ? [...counted, breachOf("vibe-coded", marks, rate)] : counted;
}
