import type { Command, Finding } from "@bundlebox/core";
import { resolvePaths } from "@bundlebox/lib-brief";
import { openIndex } from "@bundlebox/lib-index";
import { count, listSome } from "@bundlebox/lib-text";
import type { Bars } from "./bars.ts";
import { describeMarks, type Mark } from "./marks.ts";
import { type Survey, survey } from "./survey.ts";
import { byExcess, pathsOf } from "./topics.ts";

const FILES_SHOWN = 20;
const FINDINGS_SHOWN = 6;

const input = {
  paths: {
    type: "list",
    positional: true,
    required: true,
    summary: "The files or folders about to be edited",
  },
} as const;

interface FileBrief {
  path: string;
  /** Lines of code. */
  lines: number;
  functions: number;
  marks: Mark[];
  findings: Finding[];
}

interface Brief {
  /** At most 20, those with the most findings first. */
  files: FileBrief[];
  /** How many of the files are the project's own source, and so were measured, and how many were not. */
  measured: number;
  unmeasured: number;
  unknown: Survey["unknown"];
  brief: string;
}

const command: Command<typeof input, Brief> = {
  effect: "read",
  input,

  async run({ paths }, host) {
    const wanted = resolvePaths(host, await openIndex(host), paths);
    const { files: measures, findings, bars, unknown, unparsed } = await survey(host);
    const measured = wanted
      .flatMap((path): FileBrief[] => {
        const measure = measures.get(path);
        if (!measure) return [];
        const own = findings.filter((finding) => pathsOf(finding).includes(path)).toSorted(byExcess);
        return [{ path, ...measure, functions: measure.functions.length, findings: own }];
      })
      .toSorted((a, b) => b.findings.length - a.findings.length || b.marks.length - a.marks.length);
    const files = measured.slice(0, FILES_SHOWN);
    const others = wanted.filter((path) => !measures.has(path));
    const broken = unparsed.filter((path) => wanted.includes(path));
    const brief = [
      ...files.map(describeFile),
      measured.length > files.length &&
        `And ${count(measured.length - files.length, "more file")}; name fewer to see them.`,
      others.length > 0 && `Not measured, as not the project's own source: ${listSome(others, 3)}`,
      broken.length > 0 && `Measured only as far as they parse: ${listSome(broken, 3)}`,
      ...unknown.map(({ detector, reason }) => `${detector} is unknown: ${reason}`),
      measured.length > 0 && describeBars(bars),
    ];
    return {
      files,
      measured: measured.length,
      unmeasured: others.length,
      unknown,
      brief: brief.filter(Boolean).join("\n"),
    };
  },

  render: ({ brief }) => brief,
  next: () => "oversight guidelines",
};

function describeFile({ path, lines, functions, marks, findings }: FileBrief): string {
  const notes = findings
    .slice(0, FINDINGS_SHOWN)
    .map(
      (finding) => `${finding.path === path ? "line " : `${finding.path}:`}${finding.line}: ${finding.title}`,
    );
  if (findings.length > FINDINGS_SHOWN)
    notes.push(`and ${count(findings.length - FINDINGS_SHOWN, "more finding")}`);
  if (marks.length > 0)
    notes.push(
      `do not imitate: ${describeMarks(marks)} (at ${listSome(marks.map(({ line }) => String(line)))})`,
    );
  const heading = `${path}: ${count(lines, "line")} of code, ${count(functions, "function")}`;
  return [heading, ...notes.map((note) => `  - ${note}`)].join("\n");
}

function describeBars(bars: Bars): string {
  return `Keep a function under ${bars["long-function"].bar} lines of code and ${bars["deep-nesting"].bar} levels of nesting.`;
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "oversight brief": typeof command;
  }
}
