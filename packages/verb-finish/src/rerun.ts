import type { Evidence, FinishRequest } from "@bundlebox/core";
import { FLAKY } from "@bundlebox/lib-bound";
import { faultsOf } from "./weigh/faults.ts";
import { isGreen, type Pair, resultsOf } from "./weigh/runs.ts";

/** The lane's faults, each check that failed having been run again. What passes then is flaky, and no fault of the lane's. */
export async function steadyFaults({ head, runChecks }: FinishRequest, pairs: Pair[]): Promise<Evidence[]> {
  const isWorthRerun = (pair: Pair): boolean =>
    pair.head.outcome !== "timed-out" && faultsOf(pair).length > 0;
  if (!pairs.some(isWorthRerun)) return pairs.flatMap(faultsOf);
  const rerun = pairs.filter((pair) => isWorthRerun(pair) || pair.head.check.role === "build");
  const checks = rerun.map((pair) => pair.head.check);
  const [runs = []] = await runChecks([{ commit: head, checks, label: "the lane again" }]);

  return pairs.flatMap((pair) => {
    const again = runs.length === checks.length ? runs[rerun.indexOf(pair)] : undefined;
    const [first, second] = [resultsOf(pair.head), resultsOf(again)];
    const hasFlipped = ({ subject }: Evidence): boolean =>
      first.has(subject) ? isGreen(second.get(subject)) : again?.outcome === "passed";
    return faultsOf(pair).map((fault) =>
      hasFlipped(fault) ? { ...fault, reason: "flaky", summary: `is ${FLAKY}` } : fault,
    );
  });
}
