import path from "node:path";
import type { Change, Check, CheckRun, FinishRequest } from "@bundlebox/core";
import type { Crossing } from "./cross.ts";
import { isRunnerSetting } from "./harness.ts";
import { isGreen, type Pair, resultsOf, type Runs } from "./weigh/runs.ts";

/** Runs the checks on the crossed commits, making only the runs that could change the verdict. */
export async function runTrials(
  { lane, head: laneHead, runChecks }: FinishRequest,
  crossing: Crossing,
  pairs: Pair[],
): Promise<Runs[]> {
  const { harnessChanges } = crossing;
  const hasHarnessChange = harnessChanges.length > 0;
  const isRedToGreen = ({ base }: Pair): boolean => base.check.role === "check" && base.outcome !== "passed";
  const mayProve = (pair: Pair): boolean => {
    const before = resultsOf(pair.base);
    const passing = [...resultsOf(pair.head)].filter(([, test]) => isGreen(test));
    return hasHarnessChange
      ? passing.length > 0 || isRedToGreen(pair)
      : passing.some(([label]) => !isGreen(before.get(label)));
  };
  const trial = (
    commit: string,
    label: string,
    isNeeded: (pair: Pair) => boolean,
  ): { commit: string; label: string; checks: Check[] } => {
    const chosen = pairs.some(isNeeded)
      ? pairs.filter((pair) => isNeeded(pair) || pair.head.check.role === "build")
      : [];
    return { commit, label, checks: chosen.map(({ head }) => head.check) };
  };

  const trials = [
    trial(laneHead, "the lane again", isRedToGreen),
    trial(crossing.oldTests, "the base's tests on the lane's code", () => hasHarnessChange),
    trial(crossing.oldCode, "the lane's tests on the base's code", mayProve),
    trial(lane.base, "the base again", isRedToGreen),
  ];
  const needed = trials.filter(({ checks }) => checks.length > 0);
  const results = await runChecks(needed);
  const [headAgain = [], oldTests = [], oldCode = [], baseAgain = []] = trials.map(
    (each) => results[needed.indexOf(each)],
  );

  // When the base's code does not build under the new tests, they fail for that reason alone.
  const didNotBuild = pairs.some(
    ({ base }) =>
      base.check.role === "build" &&
      base.outcome === "passed" &&
      runOf(oldCode, base.check)?.outcome !== "passed",
  );
  return pairs.map((pair) => {
    const { check } = pair.head;
    const onOldCode = runOf(oldCode, check);
    return {
      ...pair,
      oldTests: runOf(oldTests, check),
      oldCode: onOldCode && didNotBuild ? asUnloadable(onOldCode) : onOldCode,
      headAgain: runOf(headAgain, check),
      baseAgain: runOf(baseAgain, check),
      isHarnessEdited: bearsOn(check, harnessChanges),
      isCodeEdited: crossing.isCodeEdited,
    };
  });
}

/** A check that names only new files fails under the base's harness for want of them, whatever else was edited. */
function bearsOn({ command, cwd }: Check, harnessChanges: Change[]): boolean {
  const words = new Set(command.split(/[\s"'=;&|()]+|::/).map((word) => path.posix.join(cwd, word)));
  const named = harnessChanges.filter((change) => words.has(change.path));
  const isEdit = (change: Change): boolean => change.status !== "added" || isRunnerSetting(change.path);
  return named.length > 0 ? named.some(isEdit) : harnessChanges.some(isEdit);
}

/** A failed install stands for every check that it kept from running. */
function runOf(runs: CheckRun[], { role, command, cwd }: Check): CheckRun | undefined {
  return runs.find(
    ({ check }) =>
      check.role === "install" || (check.role === role && check.command === command && check.cwd === cwd),
  );
}

function asUnloadable(run: CheckRun): CheckRun {
  return {
    ...run,
    tests:
      run.tests?.map((test) => (test.status === "failed" ? { ...test, status: "unloadable" } : test)) ?? null,
  };
}
