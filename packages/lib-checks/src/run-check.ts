import path from "node:path";
import type { Check, CheckRun, Environment, Step, TestResult } from "@bundlebox/core";
import { type ProcessResult, runProcess, shellArgv } from "@bundlebox/lib-process";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip, stripControls } from "@bundlebox/lib-text";
import { cargoReader } from "./readers/cargo.ts";
import { goReader } from "./readers/go.ts";
import { NODE_DESTINATIONS, openReportFolder, WRONG_DESTINATIONS } from "./reports.ts";
import { isRed } from "./results.ts";

export interface Place {
  root: string;
  env: Environment;
  timeoutSeconds: number;
  signal: AbortSignal;
}

const OUTPUT_LENGTH = 4000;

/** How wrappers say that the program itself is missing, when they hide the shell's 127. */
const MISSING_PROGRAM =
  /^(?:npm (?:error|ERR!) Missing script|.*ERR_PNPM_NO_SCRIPT|\S*python\S*: No module named \S+$|make(?:\[\d+\])?: \*\*\* (?:.*Error 127$|No rule to make target)|\S*sh: (?:(?:line )?\d+: )?\S+: (?:command )?not found$)/m;

const LOAD_FAILURE =
  /^(?:failed on setup with ")?(?:ImportError|ModuleNotFoundError)\b|^.{0,60}(?:Cannot find (?:module|package)|ERR_MODULE_NOT_FOUND|does not provide an export named|Failed to (?:load url|resolve import))/;

/** Runs an install command, or anything else that has no tests to report. */
export async function runStep(
  step: Step,
  place: Place,
  onLine?: (line: string) => void,
): Promise<Omit<CheckRun, "check" | "tests">> {
  const result = await runProcess({
    argv: shellArgv(step.command, place.env),
    cwd: path.join(place.root, step.cwd),
    // Runners that would watch for changes run once under CI.
    env: { ...place.env, CI: "true" },
    timeoutSeconds: place.timeoutSeconds,
    signal: place.signal,
    onLine,
  });
  place.signal.throwIfAborted();
  return {
    outcome: outcomeOf(result),
    exitCode: result.exitCode,
    output: tidy(result.tail, place.root).slice(-OUTPUT_LENGTH),
  };
}

export async function runCheck(check: Check, place: Place, tryNumber = 0): Promise<CheckRun> {
  const reports = openReportFolder(place.env, NODE_DESTINATIONS[tryNumber] ?? 0);
  const readers = [goReader(), cargoReader()];
  let isRefusedByNode = false;
  try {
    const run = await runStep(check, { ...place, env: { ...place.env, ...reports.env } }, (line) => {
      const plain = line.includes("\u001B") ? stripControls(line) : line;
      isRefusedByNode ||= plain.includes(WRONG_DESTINATIONS);
      for (const reader of readers) reader.read(plain);
    });
    if (isRefusedByNode && NODE_DESTINATIONS[tryNumber]) return await runCheck(check, place, tryNumber + 1);
    // A report file is the runner's own word; output is read only without one, since tests can print anything.
    const fromFiles = await reports.read();
    const found = fromFiles.length > 0 ? fromFiles : readers.flatMap(({ results }) => results);
    if (found.length > 0) {
      return {
        ...run,
        check,
        outcome: run.outcome === "cannot-start" ? "failed" : run.outcome,
        tests: normalise(found, place.root),
      };
    }
    const isMissing = run.outcome === "failed" && MISSING_PROGRAM.test(run.output);
    return { ...run, check, outcome: isMissing ? "cannot-start" : run.outcome, tests: null };
  } finally {
    reports.remove();
  }
}

function outcomeOf({ ended, exitCode }: ProcessResult): CheckRun["outcome"] {
  if (ended === "timeout") return "timed-out";
  if (ended === "cannot-start" || exitCode === 126 || exitCode === 127) return "cannot-start";
  return ended === "exited" && exitCode === 0 ? "passed" : "failed";
}

/** Makes names comparable from run to run: relative, and numbered where a file repeats one. */
function normalise(tests: TestResult[], root: string): TestResult[] {
  const seen = new Map<string, number>();
  return tests.map((test) => {
    const file = path.isAbsolute(test.file)
      ? path.relative(root, test.file).replaceAll("\\", "/")
      : test.file;
    const name = tidy(test.name, root);
    const repeat = (seen.get(`${file}\n${name}`) ?? 0) + 1;
    seen.set(`${file}\n${name}`, repeat);
    const [stated = ""] = (test.message ?? "").split(/\n\s+at /);
    const message = isRed(test) ? clip(tidy(stated, root), 500) : "";
    return {
      file,
      name: repeat > 1 ? `${name} #${repeat}` : name,
      status: LOAD_FAILURE.test(message) ? "unloadable" : test.status,
      ...(message && { message }),
    };
  });
}

function tidy(text: string, root: string): string {
  return maskSecrets(stripControls(text)).replaceAll(`${root}${path.sep}`, "").trim();
}
