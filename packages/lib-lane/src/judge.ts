import {
  type Attempt,
  type Change,
  type CheckRun,
  type Evidence,
  type Host,
  type Lane,
  UserError,
  type Verdict,
} from "@bundlebox/core";
import { changesBetween } from "@bundlebox/lib-git";
import { describeStep } from "@bundlebox/lib-project";
import { maskData, maskSecrets } from "@bundlebox/lib-secrets";
import { count, indent, listSome } from "@bundlebox/lib-text";
import type { Workshop } from "./workshop.ts";
import { editedSubmodules } from "./save.ts";
import { inLane } from "./worktree.ts";

export interface Judgement {
  verdict: Verdict;
  evidence: Evidence[];
}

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
    if (check.role === "install") {
      throw fail(
        "failed",
        'Set lanes.install to a command that installs the project in a fresh clone, or to "" for none.',
      );
    }
    if (outcome === "cannot-start") {
      const setting = { check: "the --check", build: "lanes.build" }[check.role as string] ?? "kernel.gates";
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
  const red = (tests ?? []).filter(({ status }) => status === "failed" || status === "unloadable");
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

export interface Hearing {
  lane: Lane;
  workshop: Workshop;
  head: string;
  onBase: CheckRun[];
  ended?: Attempt["ended"];
  testsApproved?: boolean;
}

export interface Case {
  changed: boolean;
  changes: Change[];
  onHead: CheckRun[];
  evidence: Evidence[];
}

/** Gathers evidence on a commit through the `finish` hook. */
export async function gather(host: Host, { lane, workshop, head, onBase }: Hearing): Promise<Case> {
  const changes = await changesBetween(host, lane.base, head);
  let evidence: Evidence[] = [];
  let onHead = onBase;
  if (changes.length > 0) {
    onHead = await workshop.check(head, lane.checks, "the lane");
    const builds = lane.checks.filter(({ role }) => role === "build");
    const collected = await host.hooks.collect("finish", {
      lane,
      head,
      changes,
      onBase,
      onHead,
      async runChecks(trials) {
        const results: CheckRun[][] = [];
        for (const { commit, checks, label } of trials)
          results.push(await workshop.check(commit, checks, label));
        if (trials.length > 0) await workshop.check(head, builds, "the lane");
        return results;
      },
    });
    const usual = workshop.rewrittenAt(lane.base);
    const rewritten = workshop.rewrittenAt(head).filter((file) => !usual.includes(file));
    if (rewritten.length > 0) {
      const summary = "changed while the tests ran, so they did not judge the code that is on the branch";
      collected.push({ effect: "needs-approval", subject: listSome(rewritten), summary });
    }
    evidence = maskData(collected);
  }
  const unsaved = await editedSubmodules(inLane(lane, host.env));
  if (unsaved.length > 0) {
    const summary = `has edits that the branch cannot hold; they are kept in ${lane.worktree}`;
    evidence.unshift({ effect: "blocks", reason: "submodule-edited", subject: listSome(unsaved), summary });
  }
  return { changed: changes.length + unsaved.length > 0, changes, onHead, evidence };
}

/** A red run's failing tests, or else the end of its output. */
export function whyRed({ tests, output }: CheckRun): string {
  const red = (tests ?? []).filter(({ status }) => status === "failed" || status === "unloadable");
  if (red.length === 0) return lastLines(output);
  const shown = red
    .slice(0, 5)
    .map(({ file, name, message = "" }) => `${file}: ${name}\n${indent(message)}`.trimEnd());
  return [...shown, ...(red.length > shown.length ? [`and ${red.length - shown.length} more`] : [])].join(
    "\n",
  );
}

export function lastLines(output: string, most = 15): string {
  return output.split("\n").slice(-most).join("\n");
}
