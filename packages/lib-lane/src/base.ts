import { type CheckRun, type Lane, UserError } from "@bundlebox/core";
import { redTests } from "@bundlebox/lib-checks";
import { describeStep } from "@bundlebox/lib-project";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { count, indent, listSome } from "@bundlebox/lib-text";
import { lastLines } from "./why-red.ts";
import type { Workshop } from "./workshop.ts";

const SETTINGS: Record<string, string> = {
  check: "the --check",
  install: "lanes.install",
  build: "lanes.build",
};

/** Runs the checks on the base. One that cannot give an answer there is a set-up error, never evidence. */
export async function checkBase(lane: Lane, workshop: Workshop): Promise<CheckRun[]> {
  const runs = await workshop.check(lane.base, lane.checks, "the base");
  for (const { check, outcome, output } of runs) {
    const fail = (problem: string, fix: string): UserError =>
      new UserError(
        `"${describeStep(check)}" ${problem} on the base commit.\n${indent(lastLines(output))}`.trimEnd(),
        fix,
      );
    if (outcome === "timed-out")
      throw fail("timed out", "Raise kernel.gate_timeout, or set a quicker command in kernel.gates.");
    if (check.role === "install" && outcome !== "cannot-start") {
      throw fail(
        "failed",
        'Set lanes.install to a command that installs the project in a fresh clone, or to "" for none.',
      );
    }
    if (outcome === "cannot-start") {
      const setting = SETTINGS[check.role] ?? "kernel.gates";
      throw fail(
        "cannot start",
        `Install what it needs or correct ${setting}. A lane has only committed files and those in kernel.seed.`,
      );
    }
  }
  return runs;
}

/** What the user should know of the base before anything is spent. */
export function describeBase(runs: CheckRun[]): string[] {
  const passed = runs.flatMap(({ tests }) => tests ?? []).filter(({ status }) => status === "passed").length;
  return [
    ...(passed > 0 ? [`the base passes ${count(passed, "test")}`] : []),
    ...runs.flatMap((run) => warningAbout(run) ?? []),
  ];
}

function warningAbout({ check, outcome, tests, output }: CheckRun): string | undefined {
  const name = `"${maskSecrets(describeStep(check))}"`;
  const red = redTests(tests);
  if (red.length > 0)
    return `already failing on the base: ${count(red.length, "test")}: ${listSome(red.map((test) => `${test.file}: ${test.name}`))}`;
  if (check.role === "check") {
    if (outcome === "passed") return `${name} already passes on the base, so it cannot prove the change`;
    return `${name} fails on the base, as it should${output && `:\n${indent(lastLines(output, 4))}`}`;
  }
  if (outcome !== "passed")
    return `${name} already fails on the base with no per-test results, so it can neither prove the change nor show a regression`;
  return check.role === "test" && !tests
    ? `${name} gives no per-test results, so a new test cannot prove the change; a --check can`
    : undefined;
}
