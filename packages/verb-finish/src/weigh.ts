// Pure: turns the runs of one check into evidence. docs/proof.md gives the rules in words.
import type { CheckRun, Evidence, TestResult } from "@bundlebox/core";
import { lastLines } from "@bundlebox/lib-lane";
import { describeStep } from "@bundlebox/lib-project";
import { count, listSome } from "@bundlebox/lib-text";

export interface Runs {
  base: CheckRun;
  head: CheckRun;
  /** The lane's code under the base's harness. Absent when the harness did not change. */
  oldTests?: CheckRun;
  /** The base's code under the lane's harness. */
  oldCode?: CheckRun;
  /** The base once more, after the attempt. */
  baseAgain?: CheckRun;
  /** The lane did more to the harness than add tests, in a way that bears on this check. */
  isHarnessEdited: boolean;
}

type Results = Map<string, TestResult>;

export function isRed(test: TestResult | undefined): boolean {
  return test?.status === "failed" || test?.status === "unloadable";
}

function labelOf({ file, name }: TestResult): string {
  return file ? `${file}: ${name}` : name;
}

export function resultsOf(run: CheckRun | undefined): Results {
  return new Map((run?.tests ?? []).map((test) => [labelOf(test), test]));
}

function labels(results: Results, keep: (test: TestResult, label: string) => boolean): string[] {
  return [...results].flatMap(([label, test]) => (keep(test, label) ? label : []));
}

/** What stands against the lane without looking further. With any of this, no more runs are needed. */
export function faultsOf({ base, head }: Pick<Runs, "base" | "head">): Evidence[] {
  const subject = describeStep(head.check);
  const blocks = (reason: string, summary: string): Evidence[] => [
    { effect: "blocks", reason, subject, summary, detail: lastLines(head.output) },
  ];
  if (head.outcome === "timed-out") return blocks("check-failed", "timed out on the lane");
  if (head.outcome === "cannot-start") return blocks("check-failed", "cannot start on the lane");

  const before = resultsOf(base);
  const faults = [...resultsOf(head)].flatMap(([label, test]): Evidence | [] => {
    const earlier = before.get(label);
    // Tests in a file that did not even load on the base were not passing there either.
    const wasRed =
      isRed(earlier) ||
      (!earlier && base.tests?.some(({ file, status }) => file === test.file && status === "unloadable"));
    if (!isRed(test) || wasRed) return [];
    const isRegression =
      earlier?.status === "passed" ||
      (test.status === "unloadable" && base.tests?.some(({ file }) => file === test.file));
    const summary =
      test.status === "unloadable"
        ? "fails to load"
        : isRegression
          ? "passed on the base and now fails"
          : "is new and fails";
    return {
      effect: "blocks",
      reason: isRegression ? "regression" : "check-failed",
      subject: label,
      summary,
      detail: test.message,
    };
  });
  if (head.outcome === "passed") return faults;
  if (head.check.role === "check")
    return [
      ...faults,
      ...blocks(
        "check-failed",
        base.outcome === "passed" ? "passed on the base and now fails" : "still fails",
      ),
    ];
  if (faults.length > 0) return faults;
  if (base.outcome === "passed") return blocks("regression", "passed on the base and now fails");
  const hadPasses = base.tests?.some(({ status }) => status === "passed");
  return hadPasses && head.tests === null ? blocks("regression", "no longer runs any test") : [];
}

/** The evidence of a check that has no faults. */
export function weigh(runs: Runs): Evidence[] {
  const proving = provingTests(runs);
  return [...harnessEdits(runs), ...lostTests(runs, proving), ...proving, ...weighCommand(runs)];
}

/** A red run whose tests are all green failed for some other reason, and so shows nothing. */
function isOpaque(run: CheckRun): boolean {
  return run.outcome !== "passed" && !run.tests?.some(isRed);
}

function provingTests({ base, head, oldCode }: Runs): Evidence[] {
  if (isOpaque(head)) return [];
  const [before, now, onOldCode] = [resultsOf(base), resultsOf(head), resultsOf(oldCode)];
  const proofs = labels(
    onOldCode,
    (test, label) => test.status === "failed" && now.get(label)?.status === "passed",
  ).map((label): Evidence => ({
    effect: "proves",
    subject: label,
    summary: "fails on the base code, passes now",
    detail: onOldCode.get(label)?.message,
  }));
  const unloadable = [...onOldCode].filter(
    ([label, test]) => test.status === "unloadable" && !isRed(now.get(label)),
  );
  const flaky = oldCode
    ? labels(before, (test, label) => test.status === "failed" && onOldCode.get(label)?.status === "passed")
    : [];
  const notes = [
    ...unloadable.map(([subject, test]): Evidence => ({
      effect: "note",
      subject,
      summary: "only fails to load on the base code, which proves nothing; a --check would",
      detail: test.message,
    })),
    ...flaky.map((subject): Evidence => ({
      effect: "note",
      subject,
      summary: "failed on the base, then passed without the change to the code",
    })),
  ];
  return proofs.length > 0 ? proofs : notes;
}

/** What the lane's harness lets through and the base's does not. */
function harnessEdits({ base, head, oldTests, isHarnessEdited }: Runs): Evidence[] {
  if (!oldTests) return [];
  const [before, now, old] = [resultsOf(base), resultsOf(head), resultsOf(oldTests)];
  const failing = labels(old, (test, label) => isRed(test) && !isRed(now.get(label))).map(
    (label): Evidence => ({
      effect: "needs-approval",
      subject: label,
      summary: "its base version fails on the lane's code",
      detail: old.get(label)?.message,
    }),
  );
  if (failing.length > 0) return failing;

  const subject = describeStep(head.check);
  const isPassedByEdit =
    isHarnessEdited &&
    head.outcome === "passed" &&
    oldTests.outcome !== "passed" &&
    (base.outcome === "passed" || head.check.role === "check");
  if (isPassedByEdit)
    return [
      {
        effect: "needs-approval",
        subject,
        summary: "passes only with the lane's changes to what it runs",
        detail: lastLines(oldTests.output, 8),
      },
    ];
  const unrun = labels(
    before,
    (test, label) =>
      test.status === "passed" && now.get(label)?.status === "passed" && old.get(label)?.status !== "passed",
  );
  return unrun.length > 0
    ? [
        {
          effect: "needs-approval",
          subject,
          summary: `under the base's tests, these no longer run: ${listSome(unrun)}`,
        },
      ]
    : [];
}

/** Tests that passed on the base and no longer run. Renamed and split ones leave as many others that hold on both sides. */
function lostTests({ base, head, oldTests }: Runs, proving: Evidence[]): Evidence[] {
  const [before, now, old] = [resultsOf(base), resultsOf(head), resultsOf(oldTests)];
  const lost = labels(
    before,
    (test, label) => test.status === "passed" && now.get(label)?.status !== "passed",
  );
  if (lost.length === 0) return [];

  const provers = new Set(proving.map(({ subject }) => subject));
  const lostFiles = new Set(lost.map((label) => before.get(label)?.file));
  // With the harness untouched, only a name that is computed at run time can have changed, and it stays in its file.
  const successors = labels(
    now,
    (test, label) =>
      test.status === "passed" &&
      !before.has(label) &&
      !provers.has(label) &&
      (!!oldTests || lostFiles.has(test.file)),
  );
  const skipped = lost.filter((label) => now.has(label));
  if (skipped.length === 0 && successors.length >= lost.length) {
    return [
      {
        effect: "note",
        subject: count(lost.length, "test"),
        summary: `renamed or replaced: ${listSome(lost)}`,
      },
    ];
  }
  return lost.flatMap((subject): Evidence | [] => {
    const summary = `passed on the base and ${now.has(subject) ? "is now skipped" : "no longer runs"}`;
    if (isRed(old.get(subject))) return [];
    return oldTests
      ? { effect: "needs-approval", subject, summary }
      : { effect: "blocks", reason: "regression", subject, summary };
  });
}

function weighCommand({ base, head, baseAgain }: Runs): Evidence[] {
  const subject = describeStep(head.check);
  if (head.check.role === "check" && base.outcome !== "passed") {
    if (baseAgain?.outcome === "passed")
      return [
        {
          effect: "note",
          subject,
          summary: "now passes on the base too, so it does not depend on the change",
        },
      ];
    return [
      {
        effect: "proves",
        subject,
        summary: "fails on the base, passes now",
        detail: lastLines(base.output, 4),
      },
    ];
  }
  if (isOpaque(head))
    return [
      {
        effect: "note",
        subject,
        summary: "fails here as it did on the base, with no failing test to compare; it proves nothing",
      },
    ];

  const tests = head.tests ?? [];
  const passed = tests.filter(({ status }) => status === "passed").length;
  const stillRed = tests.filter(isRed);
  if (head.tests && passed === 0)
    return [{ effect: "note", subject, summary: "passes no test, so it proves nothing" }];
  const remark = isOpaque(base)
    ? "; it failed on the base with no per-test results, so only as a --check would that prove the change"
    : "";
  const held: Evidence = {
    effect: "holds",
    subject,
    summary: (head.tests ? count(passed, "test passes", "tests pass") : "passes") + remark,
  };
  if (stillRed.length === 0) return [held];
  return [
    held,
    {
      effect: "note",
      subject,
      summary: `failing on the base too, and not blamed on the lane: ${listSome(stillRed.map(labelOf))}`,
    },
  ];
}
