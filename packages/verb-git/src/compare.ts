// Judges the gates after a merge against their results just before it.
import type { Check, CheckRun, Evidence, TestResult } from "@bundlebox/core";
import { isRed } from "@bundlebox/lib-checks";
import { describeStep } from "@bundlebox/lib-project";
import { count, listSome } from "@bundlebox/lib-text";

export interface Breakage {
  reason: string;
  output: string;
}

const labelOf = ({ file, name }: TestResult): string => (file ? `${file}: ${name}` : name);
const passedIn = (run: CheckRun | undefined): number =>
  run?.tests?.filter(({ status }) => status === "passed").length ?? 0;
const isSame = (a: Check, b: Check): boolean => a.command === b.command && a.cwd === b.cwd;

/** `proofs` names what proved the merged lanes. Those may have been red before, and must not be now. */
export function breakageOf(before: CheckRun[], after: CheckRun[], proofs: string[]): Breakage | undefined {
  for (const run of after) {
    const earlier = before.find(({ check }) => isSame(check, run.check));
    const step = describeStep(run.check);
    const wasRed = new Set(earlier?.tests?.filter(isRed).map(labelOf));
    const wasGreen = new Set(earlier?.tests?.filter(({ status }) => status === "passed").map(labelOf));
    const broken = (run.tests ?? []).filter((test) =>
      isRed(test)
        ? !wasRed.has(labelOf(test)) || proofs.includes(labelOf(test))
        : test.status === "skipped" && wasGreen.has(labelOf(test)),
    );
    if (broken.length > 0)
      return { reason: `${step}: ${listSome(broken.map(labelOf), 3)}`, output: broken[0]?.message ?? "" };
    const mustPass =
      !earlier || earlier.outcome === "passed" || run.check.role === "check" || proofs.includes(step);
    const hasBrokenDown = run.outcome === "timed-out" || run.outcome === "cannot-start";
    if (run.outcome !== "passed" && (mustPass || hasBrokenDown))
      return { reason: `${step}: ${run.outcome}`, output: run.output };
    if (passedIn(earlier) > 0 && passedIn(run) === 0)
      return { reason: `${step}: no test runs any more`, output: run.output };
  }
  return undefined;
}

export function evidenceOf(runs: CheckRun[]): Evidence[] {
  return runs.map((run) => {
    const [subject, passed] = [describeStep(run.check), passedIn(run)];
    const stillRed = run.tests?.filter(isRed).length ?? 0;
    if (passed > 0) {
      const known = stillRed > 0 ? `; ${stillRed} failed before too` : "";
      return {
        effect: "holds",
        subject,
        summary: `${count(passed, "test passes", "tests pass")} on the merge${known}`,
      };
    }
    if (run.outcome === "passed" && !run.tests)
      return { effect: "holds", subject, summary: "passes on the merge" };
    return {
      effect: "note",
      subject,
      summary: "passes no test, before the merge or after, so it shows nothing",
    };
  });
}
