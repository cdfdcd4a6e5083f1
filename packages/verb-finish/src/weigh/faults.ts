import type { Evidence, TestResult } from "@bundlebox/core";
import { whyRed } from "@bundlebox/lib-lane";
import { describeStep } from "@bundlebox/lib-project";
import { blocks, isGreen, isRed, type Pair, resultsOf } from "./runs.ts";

const REGRESSED = "passed on the base and now fails";

/** What stands against the lane without looking further. With any of this, no more runs are needed. */
export function faultsOf({ base, head }: Pair): Evidence[] {
  const command = (reason: string, summary: string): Evidence =>
    blocks(reason, describeStep(head.check), summary, whyRed(head));
  if (head.outcome === "timed-out") return [command("check-failed", "timed out on the lane")];
  if (head.outcome === "cannot-start") return [command("check-failed", "cannot start on the lane")];

  const faults = newlyRed({ base, head });
  if (head.outcome === "passed") return faults;
  if (head.check.role === "check")
    return [...faults, command("check-failed", base.outcome === "passed" ? REGRESSED : "still fails")];
  if (faults.length > 0) return faults;
  if (base.outcome === "passed") return [command("regression", REGRESSED)];
  return base.tests?.some(isGreen) && head.tests === null
    ? [command("regression", "no longer runs any test")]
    : [];
}

function newlyRed({ base, head }: Pair): Evidence[] {
  const before = resultsOf(base);
  const inSameFile = ({ file }: TestResult): TestResult[] =>
    (base.tests ?? []).filter((test) => test.file === file);
  return [...resultsOf(head)].flatMap(([label, test]) => {
    if (!isRed(test)) return [];
    const earlier = before.get(label);
    // Tests in a file that did not even load on the base were not passing there either.
    if (earlier ? isRed(earlier) : inSameFile(test).some(({ status }) => status === "unloadable")) return [];
    if (test.status === "unloadable") {
      return blocks(
        inSameFile(test).length > 0 ? "regression" : "check-failed",
        label,
        "fails to load",
        test.message,
      );
    }
    return isGreen(earlier)
      ? blocks("regression", label, REGRESSED, test.message)
      : blocks("check-failed", label, "is new and fails", test.message);
  });
}
