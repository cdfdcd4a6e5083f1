import type { Change, CheckRun, Evidence, FinishRequest, Host, Tap } from "@bundlebox/core";
import { diffBetween } from "@bundlebox/lib-git";
import { isTestPath } from "@bundlebox/lib-index";
import { lastLines } from "@bundlebox/lib-lane";
import { describeStep } from "@bundlebox/lib-project";
import { maskDiff } from "@bundlebox/lib-secrets";
import { listSome } from "@bundlebox/lib-text";
import { cross } from "./cross.ts";
import { policyEditsOf } from "./policy-edits.ts";
import { steadyFaults } from "./rerun.ts";
import { runTrials } from "./trials.ts";
import { evasionsOf } from "./weigh/evasions.ts";
import { proofsOf } from "./weigh/proofs.ts";
import { blocks, type Pair, shows } from "./weigh/runs.ts";

const DIFF_LINES = 80;

/** Answers the `finish` hook with what the lane's checks show. */
export default (async (request, host) => {
  const { onBase, onHead } = request;
  const [first] = onHead;
  if (first?.check.role === "install") {
    return [
      blocks(
        "install-failed",
        describeStep(first.check),
        "fails with the lane's changes",
        lastLines(first.output),
      ),
    ];
  }
  const pairs = onHead.map((head, at): Pair => ({ base: onBase[at] as CheckRun, head }));
  const faults = await steadyFaults(request, pairs);
  if (faults.length > 0) return withoutRepeats(faults);

  const crossing = await cross(request, host);
  const weighed = (await runTrials(request, crossing, pairs)).flatMap((runs) => [
    ...evasionsOf(runs),
    ...proofsOf(runs),
  ]);
  const policyEdits = await policyEditsOf(request, crossing.harnessChanges, host);
  const evidence = withoutRepeats([
    ...unaccountedDeletions(pairs, crossing.harnessChanges),
    ...policyEdits.map(({ path }) => shows("needs-approval", path, "decides what the policy checks")),
    ...weighed,
  ]);
  const isInQuestion = evidence.some(({ effect }) => effect === "needs-approval");
  return isInQuestion
    ? [
        await showEdits(request, [...new Set([...crossing.harnessChanges, ...policyEdits])], host),
        ...evidence,
      ]
    : evidence;
}) satisfies Tap<"finish">;

/** Without per-test results, a deleted test cannot be told from a moved one. */
function unaccountedDeletions(pairs: Pair[], harnessChanges: Change[]): Evidence[] {
  if (pairs.every(({ base }) => base.check.role !== "test" || base.tests)) return [];
  const deleted = harnessChanges.filter(({ path, status }) => status === "deleted" && isTestPath(path));
  return deleted.map(({ path }) =>
    shows("needs-approval", path, "was deleted, and no per-test results show whether its tests live on"),
  );
}

/** A test that two checks both run is one piece of evidence. */
function withoutRepeats(evidence: Evidence[]): Evidence[] {
  return [
    ...new Map(evidence.map((item) => [`${item.effect}\n${item.subject}\n${item.summary}`, item])).values(),
  ];
}

/** The old and new assertions, for the user to judge. */
async function showEdits({ lane, head }: FinishRequest, changes: Change[], host: Host): Promise<Evidence> {
  const edited = changes.filter(({ status }) => status !== "added");
  const paths = (edited.length > 0 ? edited : changes).map(({ path }) => path);
  const diff = maskDiff(
    await diffBetween(host, lane.base, head, ["--unified=2", "--no-renames"], paths.slice(0, 200)),
  );
  const lines = diff
    .trimEnd()
    .split("\n")
    .filter((line) => !/^(?:diff --git|index |(?:new|deleted) file mode)/.test(line));
  const rest =
    lines.length > DIFF_LINES
      ? [`... and ${lines.length - DIFF_LINES} more lines: ${host.bin} lanes diff ${lane.id}`]
      : [];
  return {
    effect: "needs-approval",
    subject: listSome(paths),
    summary: "changed by the lane",
    detail: [...lines.slice(0, DIFF_LINES), ...rest].join("\n"),
  };
}
