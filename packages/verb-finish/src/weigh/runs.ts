// This folder is pure: it turns the runs of one check into evidence. docs/proof.md gives the rules in words.
import type { CheckRun, Evidence, TestResult } from "@bundlebox/core";

export interface Pair {
  base: CheckRun;
  head: CheckRun;
}

export interface Runs extends Pair {
  /** The lane's code under the base's harness. Absent when the harness did not change. */
  oldTests?: CheckRun;
  /** The base's code under the lane's harness. */
  oldCode?: CheckRun;
  /** The lane once more, where a `--check` went from red to green. */
  headAgain?: CheckRun;
  /** The base once more, after the attempt. */
  baseAgain?: CheckRun;
  /** The lane did more to the harness than add tests, in a way that bears on this check. */
  isHarnessEdited: boolean;
  /** The lane changed something besides the harness. */
  isCodeEdited: boolean;
}

export type Results = Map<string, TestResult>;

export function isRed(test: TestResult | undefined): boolean {
  return test?.status === "failed" || test?.status === "unloadable";
}

export function isGreen(test: TestResult | undefined): boolean {
  return test?.status === "passed";
}

/** A result that stands for a whole file or package. An empty file passes as one. */
export function isWholeFile({ name }: TestResult): boolean {
  return /^\((?:file|package|crate)\)/.test(name);
}

/** A red run whose tests are all green failed for some other reason, and so shows nothing. */
export function isOpaque(run: CheckRun): boolean {
  return run.outcome !== "passed" && !run.tests?.some(isRed);
}

export function labelOf({ file, name }: TestResult): string {
  return file ? `${file}: ${name}` : name;
}

export function resultsOf(run: CheckRun | undefined): Results {
  return new Map((run?.tests ?? []).map((test) => [labelOf(test), test]));
}

export function labels(results: Results, keep: (test: TestResult, label: string) => boolean): string[] {
  return [...results].flatMap(([label, test]) => (keep(test, label) ? label : []));
}

export function shows(
  effect: Exclude<Evidence["effect"], "blocks">,
  subject: string,
  summary: string,
  detail?: string,
): Evidence {
  return { effect, subject, summary, ...(detail && { detail }) };
}

export function blocks(reason: string, subject: string, summary: string, detail?: string): Evidence {
  return { effect: "blocks", reason, subject, summary, ...(detail && { detail }) };
}
