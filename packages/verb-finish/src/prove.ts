import type { Change, Check, CheckRun, Evidence, FinishRequest, Host, Tap } from "@bundlebox/core";
import { diffBetween } from "@bundlebox/lib-git";
import { lastLines } from "@bundlebox/lib-lane";
import { describeStep } from "@bundlebox/lib-project";
import { maskDiff } from "@bundlebox/lib-secrets";
import { listSome } from "@bundlebox/lib-text";
import { cross, type Crossing } from "./cross.ts";
import { isRunnerSetting } from "./harness.ts";
import { faultsOf, resultsOf, type Runs, weigh } from "./weigh.ts";

const DIFF_LINES = 80;

type Pair = Pick<Runs, "base" | "head">;

/** Answers the `finish` hook with what the lane's checks show. */
export default (async (request, host) => {
  const { onBase, onHead } = request;
  const [first] = onHead;
  if (first?.check.role === "install") {
    const summary = "fails with the lane's changes";
    return [
      {
        effect: "blocks",
        reason: "install-failed",
        subject: describeStep(first.check),
        summary,
        detail: lastLines(first.output),
      },
    ];
  }
  const pairs = onHead.map((head, at): Pair => ({ base: onBase[at] as CheckRun, head }));
  const faults = pairs.flatMap(faultsOf);
  if (faults.length > 0 || pairs.length === 0) return withoutRepeats(faults);

  const crossing = await cross(request, host);
  const evidence = withoutRepeats((await runCrossed(request, crossing, pairs)).flatMap(weigh));
  const isInQuestion = evidence.some(({ effect }) => effect === "needs-approval");
  return isInQuestion ? [await showEdits(request, crossing.harnessChanges, host), ...evidence] : evidence;
}) satisfies Tap<"finish">;

/** Makes only the runs that could change the verdict. */
async function runCrossed(
  { lane, runChecks }: FinishRequest,
  crossing: Crossing,
  pairs: Pair[],
): Promise<Runs[]> {
  const { harnessChanges } = crossing;
  const hasHarnessChange = harnessChanges.length > 0;
  const mayProveByTest = ({ base, head }: Pair): boolean => {
    const before = resultsOf(base);
    return [...resultsOf(head)].some(
      ([label, { status }]) =>
        status === "passed" && (hasHarnessChange || before.get(label)?.status !== "passed"),
    );
  };
  const checksWhere = (keep: (pair: Pair) => boolean): Check[] =>
    pairs.some(keep)
      ? pairs.filter((pair) => keep(pair) || pair.head.check.role === "build").map(({ head }) => head.check)
      : [];

  const trials = [
    {
      commit: crossing.oldTests,
      label: "the base's tests on the lane's code",
      checks: checksWhere(() => hasHarnessChange),
    },
    {
      commit: crossing.oldCode,
      label: "the lane's tests on the base's code",
      checks: checksWhere(mayProveByTest),
    },
    {
      commit: lane.base,
      label: "the base again",
      checks: checksWhere(({ base }) => base.check.role === "check" && base.outcome !== "passed"),
    },
  ];
  const needed = trials.filter(({ checks }) => checks.length > 0);
  const results = await runChecks(needed);
  const [oldTests, oldCode, baseAgain] = trials.map((trial) => results[needed.indexOf(trial)] ?? []) as [
    CheckRun[],
    CheckRun[],
    CheckRun[],
  ];

  // When the base's code does not build under the new tests, they fail for that reason alone.
  const didNotBuild = pairs.some(
    ({ base }) =>
      base.check.role === "build" &&
      base.outcome === "passed" &&
      runOf(oldCode, base.check)?.outcome !== "passed",
  );
  const isEdit = ({ path, status }: Change): boolean => status !== "added" || isRunnerSetting(path);
  return pairs.map((pair) => {
    const { check } = pair.head;
    const runsNewFile = harnessChanges.some(
      ({ path, status }) => status === "added" && check.command.includes(path),
    );
    const onOldCode = runOf(oldCode, check);
    return {
      ...pair,
      oldTests: runOf(oldTests, check),
      oldCode: onOldCode && didNotBuild ? asUnloadable(onOldCode) : onOldCode,
      baseAgain: runOf(baseAgain, check),
      isHarnessEdited: harnessChanges.some(isEdit) && !runsNewFile,
    };
  });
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
