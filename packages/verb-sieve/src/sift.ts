// It works on text alone and never summarises, so it cannot turn a failure into a pass.
import type { Config } from "@bundlebox/core";
import { clip, count, stripControls } from "@bundlebox/lib-text";

declare module "@bundlebox/core" {
  interface Config {
    sieve: { enabled: boolean; max_share: number; head_lines: number; tail_lines: number; tools: string[] };
  }
}

export interface Sifted {
  text: string;
  steps: ("scrub" | "dedupe" | "elide")[];
}

export interface SiftRequest {
  output: string;
  settings: Config["sieve"];
  /** The tool's last result was this very text. */
  isRepeat: boolean;
  /** Saves the whole, and returns where. */
  spill(): string;
}

const LEAST_LENGTH = 1024;
const LEAST_REPEAT_LENGTH = 2048;
const LEAST_GAIN = 64;
const WINDOW_CHARACTERS = 130_000 * 4;
const LEAST_RUN = 4;
const REPEAT_LINES = 5;
const HEAD_SHARE = 0.4;
const TAIL_SHARE = 0.3;
const MOST_ERROR_LINES = 12;
const LONGEST_ERROR_LINE = 300;
/** How compilers, runtimes and test runners open a failure. These lines are kept before the merely error-like. */
const SURELY_ERROR =
  /(?:\b(?:error|fatal|panic)|[a-z](?:Error|Exception))(?:\[\w+\]| \w+\d)?:|\b(?:ERROR|FATAL|FAIL(?:ED)?|Killed|Aborted|E(?:CONN\w+|NOENT|ACCES|PERM|TIMEDOUT|ADDRINUSE))\b|undefined(?: reference|:)|[Nn]o such file|core dumped|^\s*(?:not ok\b|E {3}|npm ERR)|[✖✗✘×]/;
const ERROR_LIKE =
  /(?:error|exception)s?\b(?![/.]\w)|\b(?:fail(?:ed|ures?|ing|s)?|fatal|panic(?:ked)?|traceback|denied|missing|cannot|not found|timed out|segmentation)\b/i;
/** A test that passes may have "error" in its name. */
const PASSING = /^\s*(?:ok \S|[✓✔√]|(?:--- )?PASS\b|# Subtest)|\S (?:PASSED|\.\.\. ok)(?: +\[ *\d+%\])?$/;

/** Undefined when the output is best left as it is. */
export function sift({ output, settings, isRepeat, spill }: SiftRequest): Sifted | undefined {
  if (output.length <= LEAST_LENGTH) return undefined;
  const lines = scrub(output);
  const scrubbed = lines.join("\n");
  const steps: Sifted["steps"] = scrubbed.length < output.trimEnd().length ? ["scrub"] : [];
  const room = settings.max_share * WINDOW_CHARACTERS;
  let sifted: Sifted = { text: scrubbed, steps };
  if (isRepeat && scrubbed.length >= LEAST_REPEAT_LENGTH) {
    const marker = `[bundlebox sieve: the same as this tool's last result. The whole is in ${spill()}]`;
    sifted = { text: elide(lines, 0, REPEAT_LINES, LEAST_LENGTH, () => marker), steps: [...steps, "dedupe"] };
  } else if (scrubbed.length > room) {
    const marker = (left: string): string =>
      `[bundlebox sieve: ${left} left out. The whole is in ${spill()}]`;
    sifted = {
      text: elide(lines, settings.head_lines, settings.tail_lines, room, marker),
      steps: [...steps, "elide"],
    };
  }
  return output.length - sifted.text.length >= LEAST_GAIN ? sifted : undefined;
}

function scrub(output: string): string[] {
  // A progress bar redraws its line, and only the last drawing would be seen.
  const lines = output
    .split("\n")
    .map((line) => stripControls(line.trimEnd().split("\r").at(-1) ?? "").trimEnd());
  const kept: string[] = [];
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    const line = lines[start] ?? "";
    while (lines[end] === line) end++;
    if (line === "") kept.push(line);
    else if (end - start >= LEAST_RUN)
      kept.push(line, `[the line above, ${count(end - start - 1, "more time")}]`);
    else kept.push(...lines.slice(start, end));
  }
  if (kept.at(-1) === "") kept.pop();
  return kept;
}

/** Keeps both ends and the error-like lines between them. */
function elide(
  lines: string[],
  headLines: number,
  tailLines: number,
  room: number,
  marker: (left: string) => string,
): string {
  const [headRoom, tailRoom] = [room * HEAD_SHARE, room * TAIL_SHARE];
  const head = fitting(lines.slice(0, headLines), headRoom);
  const lastLines = lines.slice(Math.max(head.length, lines.length - tailLines));
  const tail = fitting(lastLines.toReversed(), tailRoom).toReversed();
  const middle = lines.slice(head.length, lines.length - tail.length);
  // A line that is too long to keep is cut by characters.
  const start = head.length === 0 && headLines > 0 ? [clip(middle[0] ?? "", Math.floor(headRoom))] : head;
  const end = tail.length === 0 && tailLines > 0 ? [endOf(middle.at(-1) ?? "", tailRoom)] : tail;
  const left = `${count(middle.length, "line")}, ${count(middle.join("\n").length, "character")},`;
  return [...start, marker(left), ...errorsIn(middle), ...end].join("\n");
}

/** It never starts inside a surrogate pair. */
function endOf(line: string, length: number): string {
  return `…${line.slice(-length).replace(/^[\uDC00-\uDFFF]/, "")}`;
}

/** The likeliest errors in their own order, under a heading. Empty if there are none. */
function errorsIn(lines: string[]): string[] {
  const errors = lines.flatMap((line) => {
    const sureAt = line.search(SURELY_ERROR);
    const at = sureAt < 0 ? line.search(ERROR_LIKE) : sureAt;
    if (at < 0 || PASSING.test(line)) return [];
    return {
      text: clip(at < LONGEST_ERROR_LINE - 50 ? line : `…${line.slice(at - 100)}`, LONGEST_ERROR_LINE),
      isSure: sureAt >= 0,
    };
  });
  if (errors.length === 0) return [];
  const kept = new Set(
    errors.toSorted((a, b) => Number(b.isSure) - Number(a.isSure)).slice(0, MOST_ERROR_LINES),
  );
  const shown = errors.filter((error) => kept.has(error)).map(({ text }) => text);
  return [`[${shown.length} of the ${count(errors.length, "error-like line")} in it:]`, ...shown, "[…]"];
}

function fitting(lines: string[], room: number): string[] {
  let left = room;
  return lines.filter((line) => (left -= line.length + 1) >= 0);
}
