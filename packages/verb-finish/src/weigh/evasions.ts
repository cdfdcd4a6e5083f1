// The ways in which a check can be green without the code having earned it.
import type { Evidence } from "@bundlebox/core";
import { lastLines } from "@bundlebox/lib-lane";
import { describeStep } from "@bundlebox/lib-project";
import { count, listSome } from "@bundlebox/lib-text";
import { blocks, isGreen, isRed, isWholeFile, labels, resultsOf, type Runs, shows } from "./runs.ts";

export function evasionsOf(runs: Runs): Evidence[] {
  return [...harnessEdits(runs), ...lostTests(runs), ...dodgedTests(runs)];
}

/** What the lane's harness lets through and the base's does not. */
function harnessEdits({ base, head, oldTests, isHarnessEdited }: Runs): Evidence[] {
  if (!oldTests) return [];
  const [before, now, old] = [resultsOf(base), resultsOf(head), resultsOf(oldTests)];
  const failing = labels(old, (test, label) => isRed(test) && !isRed(now.get(label)));
  if (failing.length > 0) {
    return failing.map((label) =>
      shows("needs-approval", label, "its base version fails on the lane's code", old.get(label)?.message),
    );
  }

  const subject = describeStep(head.check);
  const mustPass = base.outcome === "passed" || head.check.role === "check";
  if (isHarnessEdited && mustPass && head.outcome === "passed" && oldTests.outcome !== "passed") {
    return [
      shows(
        "needs-approval",
        subject,
        "passes only with the lane's changes to what it runs",
        lastLines(oldTests.output, 8),
      ),
    ];
  }
  const unrun = labels(
    before,
    (test, label) => isGreen(test) && isGreen(now.get(label)) && !isGreen(old.get(label)),
  );
  return unrun.length > 0
    ? [shows("needs-approval", subject, `under the base's tests, these no longer run: ${listSome(unrun)}`)]
    : [];
}

/** Tests that passed on the base and no longer run. Renamed and split ones leave as many others that hold on both sides. */
function lostTests(runs: Runs): Evidence[] {
  const { base, head, oldTests, oldCode } = runs;
  const [before, now, old, onOldCode] = [
    resultsOf(base),
    resultsOf(head),
    resultsOf(oldTests),
    resultsOf(oldCode),
  ];
  const lost = labels(before, (test, label) => isGreen(test) && !isGreen(now.get(label)));
  if (lost.length === 0) return [];

  const successors = oldTests
    ? newlyNamed(runs).filter((label) => isGreen(onOldCode.get(label)))
    : newlyNamed(runs, lost);
  const isReplaceable = (label: string): boolean => !now.has(label) && (!oldTests || isGreen(old.get(label)));
  if (lost.every(isReplaceable) && successors.length >= lost.length) {
    return [shows("note", count(lost.length, "test"), `renamed or replaced: ${listSome(lost)}`)];
  }
  return lost.flatMap((label) => {
    const summary = `passed on the base and ${now.has(label) ? "is now skipped" : "no longer runs"}`;
    if (isRed(old.get(label))) return [];
    return oldTests ? shows("needs-approval", label, summary) : blocks("regression", label, summary);
  });
}

/** Tests that failed on the base, which the lane's code now skips or exits before. */
function dodgedTests(runs: Runs): Evidence[] {
  const [before, underBaseHarness] = [resultsOf(runs.base), resultsOf(runs.oldTests ?? runs.head)];
  const dodged = labels(before, (test, label) => {
    const result = underBaseHarness.get(label);
    return isRed(test) && !isWholeFile(test) && !isGreen(result) && !isRed(result);
  });
  // Where the base's tests do not load at all, that is reported already.
  if (runs.oldTests && (runs.oldTests.tests ?? []).some((test) => isRed(test) && isWholeFile(test)))
    return [];
  const isRenamed =
    dodged.every((label) => !underBaseHarness.has(label)) && newlyNamed(runs, dodged).length >= dodged.length;
  return isRenamed
    ? []
    : dodged.map((label) =>
        blocks("check-failed", label, "failed on the base, and is now skipped or never reached"),
      );
}

/** Passing tests that the base did not have. A name that is computed at run time can change, but only within its file. */
function newlyNamed({ base, head }: Runs, besides?: string[]): string[] {
  const before = resultsOf(base);
  const files = besides && new Set(besides.map((label) => before.get(label)?.file));
  return labels(
    resultsOf(head),
    (test, label) =>
      isGreen(test) && !isWholeFile(test) && !before.has(label) && (files?.has(test.file) ?? true),
  );
}
