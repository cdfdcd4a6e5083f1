import type { Evidence } from "@bundlebox/core";
import { lastLines } from "@bundlebox/lib-lane";
import { describeStep } from "@bundlebox/lib-project";
import { count, listSome } from "@bundlebox/lib-text";
import {
  blocks,
  isGreen,
  isOpaque,
  isRed,
  isWholeFile,
  labelOf,
  labels,
  resultsOf,
  type Runs,
  shows,
} from "./runs.ts";

/** What a check with no faults shows in the lane's favour. */
export function proofsOf(runs: Runs): Evidence[] {
  const isRedToGreen = runs.head.check.role === "check" && runs.base.outcome !== "passed";
  return [...provingTests(runs), ...(isRedToGreen ? [provingCheck(runs)] : holdingGate(runs))];
}

function provingTests({ base, head, oldTests, oldCode }: Runs): Evidence[] {
  if (isOpaque(head) || !oldCode) return [];
  const [before, now, old, onOldCode] = [
    resultsOf(base),
    resultsOf(head),
    resultsOf(oldTests ?? head),
    resultsOf(oldCode),
  ];
  const isNewProof = (label: string): boolean => onOldCode.get(label)?.status === "failed";
  // A test that the base already ran and failed needs no crossing, so long as it is still red without the change.
  const isOldProof = (label: string): boolean =>
    isRed(before.get(label)) && isGreen(old.get(label)) && !isGreen(onOldCode.get(label));
  const proving = labels(
    now,
    (test, label) => isGreen(test) && (isNewProof(label) || (!isWholeFile(test) && isOldProof(label))),
  );
  if (proving.length > 0) {
    return proving.map((label) =>
      shows(
        "proves",
        label,
        "fails on the base code, passes now",
        (onOldCode.get(label) ?? before.get(label))?.message,
      ),
    );
  }

  const unloadable = labels(
    onOldCode,
    (test, label) => test.status === "unloadable" && !isRed(now.get(label)),
  );
  const independent = labels(
    before,
    (test, label) => test.status === "failed" && isGreen(onOldCode.get(label)),
  );
  return [
    ...unloadable.map((label) =>
      shows(
        "note",
        label,
        "only fails to load on the base code, which proves nothing; a --check would",
        onOldCode.get(label)?.message,
      ),
    ),
    ...independent.map((label) =>
      shows("note", label, "failed on the base, then passed without the change to the code"),
    ),
  ];
}

function provingCheck({ base, head, oldCode, headAgain, baseAgain, isCodeEdited }: Runs): Evidence {
  const subject = describeStep(head.check);
  if (headAgain && headAgain.outcome !== "passed")
    return blocks(
      "flaky",
      subject,
      "is flaky: it passed, then failed when run again",
      lastLines(headAgain.output),
    );
  if (baseAgain?.outcome === "passed")
    return shows("note", subject, "now passes on the base too, so it does not depend on the change");
  if (isCodeEdited && oldCode?.outcome === "passed")
    return shows("holds", subject, "passes on the base's code too, once it has the lane's tests");

  const before = resultsOf(base);
  const hasRunTests = [...resultsOf(head)].some(
    ([label, test]) => isGreen(test) && (!isWholeFile(test) || before.get(label)?.status === "failed"),
  );
  if ((head.tests ?? base.tests) && !hasRunTests)
    return shows("note", subject, "exits 0 but passes no test, so it proves nothing");
  return shows("proves", subject, "fails on the base, passes now", lastLines(base.output, 4));
}

function holdingGate({ base, head, oldTests }: Runs): Evidence[] {
  const subject = describeStep(head.check);
  if (isOpaque(head))
    return [
      shows(
        "note",
        subject,
        "fails here as it did on the base, with no failing test to compare; it proves nothing",
      ),
    ];
  if (!head.tests) {
    const couldHaveProven = isOpaque(base) || (oldTests && head.check.role === "test");
    const limit = "gives no per-test results, so only a --check that fails on the base can prove the change";
    return [shows("holds", subject, "passes"), ...(couldHaveProven ? [shows("note", subject, limit)] : [])];
  }

  const passed = head.tests.filter(isGreen).length;
  if (passed === 0) return [shows("note", subject, "passes no test, so it proves nothing")];
  const stillRed = head.tests.filter(isRed).map(labelOf);
  return [
    shows("holds", subject, count(passed, "test passes", "tests pass")),
    ...(stillRed.length > 0
      ? [shows("note", subject, `failing on the base too, and not blamed on the lane: ${listSome(stillRed)}`)]
      : []),
  ];
}
