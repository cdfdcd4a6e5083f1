import type { Check, Finding, Region } from "@bundlebox/core";
import type { Located } from "@bundlebox/lib-locate";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { checksSection } from "./prompt.ts";
import { oneLine } from "./quote.ts";

/** Below this, the first file is more likely wrong than right. */
const LOW_CONFIDENCE = 0.5;
const FILES_TO_NAME = 5;
const FINDINGS_TO_NAME = 5;

/** What the ranking and the project leave open, before any budget is applied. */
export function doubtsOf({ files, confidence }: Located, checks: Check[] | undefined): string[] {
  const percent = Math.min(45, Math.max(5, Math.round(confidence * 20) * 5));
  return [
    files.length === 0 &&
      "No file matches the words of the task. Name a file, a function or an error message.",
    files.length > 0 &&
      confidence < LOW_CONFIDENCE &&
      `Confidence is low: the first file is right about ${percent}% of the time on such evidence. Check the others before editing.`,
    checks && !checks.some(({ role }) => role === "test") && "No test command was found.",
  ].filter((note) => typeof note === "string");
}

export interface Note {
  text: string;
  /** When room is short, notes with a lower number are kept first. */
  priority: number;
}

/** The sections that follow the code, in order. Files that `regions` quotes are not named again. */
export function notesOf(
  { files, functions, tests, callers }: Located,
  regions: Region[],
  {
    checks = [],
    findings = [],
    lessons,
    unsettled,
  }: { checks?: Check[]; findings?: Finding[]; lessons?(paths: string[]): string; unsettled: string[] },
): Note[] {
  const quoted = new Set(regions.map(({ path }) => path));
  const others = files
    .filter(({ path }) => !quoted.has(path) && !tests.includes(path))
    .slice(0, FILES_TO_NAME)
    .map(({ path }) => {
      const best = functions.find((region) => region.path === path);
      return best ? `${path}:${best.startLine} (${best.symbol})` : path;
    });
  const likely = new Set([...quoted, ...files.slice(0, 3).map(({ path }) => path)]);
  const open = findings
    .filter(({ status, path }) => status === "open" && likely.has(path))
    .slice(0, FINDINGS_TO_NAME)
    .map(({ path, line, severity, title }) => maskSecrets(`${path}:${line} ${title} (${severity})`));
  const notes: Note[] = [
    { priority: 2, text: list("Other likely files", others) },
    { priority: 3, text: list("Related tests", tests) },
    {
      priority: 5,
      text: list(
        "Callers",
        callers.map(({ path, line, name }) => `${path}:${line} calls ${name}`),
      ),
    },
    { priority: 1, text: maskSecrets(checksSection(checks)) },
    { priority: 4, text: list("Open findings", open) },
    { priority: 4, text: lessons?.([...likely]) ?? "" },
    { priority: 0, text: list("Unsettled", unsettled) },
  ];
  return notes.filter(({ text }) => text !== "");
}

function list(heading: string, items: string[]): string {
  return items.length === 0 ? "" : `# ${heading}\n${items.map((item) => `- ${oneLine(item)}\n`).join("")}`;
}
