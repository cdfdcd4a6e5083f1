import { type Command, type Host, isUserError, type Lane, suggest, UserError } from "@bundlebox/core";
import { openTree } from "@bundlebox/lib-git";
import {
  branchTip,
  budgetOf,
  courseOf,
  driveLane,
  exitCodeOf,
  findLane,
  findPlan,
  judgingOf,
  laneOf,
  type LaneRecord,
  laneRecords,
  nextAfterRun,
  reconcile,
  refuseIfRunning,
  renderRunReport,
  reportOf,
  type RunReport,
  sinkFor,
  streamOf,
  withClaims,
} from "@bundlebox/lib-lane";
import { describeStep, inferProject, inRunningOrder, userChecks } from "@bundlebox/lib-project";

const input = {
  lane: {
    type: "string",
    positional: true,
    summary: "The lane to judge; by default, every lane of the latest run",
  },
  check: { type: "list", default: [], summary: "A further command that must pass; may be repeated" },
  dropCheck: { type: "list", default: [], summary: "An earlier --check to stop requiring" },
  approveTests: {
    type: "boolean",
    default: false,
    summary: "Accept the lane's changes to existing tests, as last shown",
  },
} as const;

const command: Command<typeof input, RunReport> = {
  effect: "exec",
  input,

  async run({ lane, check, dropCheck, approveTests }, host) {
    host.ledger.require("writable");
    await reconcile(host);
    const { runId, ids } = await lanesToJudge(host, lane);
    const records = (): LaneRecord[] => laneRecords(host, runId).filter(({ id }) => ids.includes(id));
    if (approveTests) await approve(host, records());
    const plan = findPlan(host, runId);
    let error: RunReport["error"];
    for (const record of records()) {
      await withClaims(host, runId, [record.id], async (tags) => {
        const job = {
          runId,
          root: plan.root,
          lane: await withoutChecks(host, laneOf(plan, record, userChecks(check, host)), dropCheck),
          agent: plan.agent,
          model: "",
          budget: budgetOf(host),
          course: courseOf(host, record),
          tag: tags.get(record.id) ?? "",
          judgeOnly: judgingOf(record),
        };
        await driveLane(host, { job, sink: sinkFor(host) });
      }).catch((fault: unknown) => {
        if (!isUserError(fault)) throw fault;
        error = { message: fault.message, fix: fault.fix };
      });
      if (error || host.signal.aborted) break;
    }
    return { runId, lanes: records().map(reportOf), error };
  },

  render: renderRunReport,
  exitCode: exitCodeOf,
  next: nextAfterRun,
};

async function lanesToJudge(host: Host, name: string | undefined): Promise<{ runId: string; ids: string[] }> {
  const named = findLane(host, name ?? "latest");
  const { runId } = named;
  const worked = (name === undefined ? laneRecords(host, runId) : [named]).filter(
    ({ attempts }) => attempts.length > 0,
  );
  if (worked.length === 0)
    throw new UserError(
      `No agent has worked in ${name ?? runId}, so there is nothing to judge.`,
      `Run "${host.bin} run --resume --apply".`,
    );
  for (const record of worked) {
    refuseIfRunning(record);
    if (!(await branchTip(host, record)))
      throw new UserError(`The branch ${record.branch} no longer exists.`, "Start the task afresh.");
  }
  return { runId, ids: worked.map(({ id }) => id) };
}

/** A `--check` that had taken the place of one of the project's gates leaves that gate behind. */
async function withoutChecks(host: Host, lane: Lane, commands: string[]): Promise<Lane> {
  if (commands.length === 0) return lane;
  const given = lane.checks.filter(({ role }) => role === "check");
  const known = given.map((check) => check.command);
  const unknown = commands.find((text) => !known.includes(text));
  if (unknown !== undefined)
    throw new UserError(`${lane.id} has no --check "${unknown}".`, suggest(unknown, known));

  const dropped = given.filter((check) => commands.includes(check.command));
  const { checks: gates } = await inferProject(await openTree(host, lane.base), host);
  const restored = gates.filter((gate) =>
    dropped.some((check) => describeStep(check) === describeStep(gate)),
  );
  const kept = lane.checks.filter((check) => !dropped.includes(check));
  return { ...lane, checks: inRunningOrder([...kept, ...restored]) };
}

/** Approval is of the commit that the user was shown, and lapses with any later one. */
async function approve(host: Host, records: LaneRecord[]): Promise<void> {
  const waiting = records.filter(({ verdict }) => verdict?.reason === "tests-changed");
  const [record, other] = waiting;
  if (!record?.head)
    throw new UserError(
      "No changed tests are waiting for approval.",
      `See the verdicts with "${host.bin} lanes list".`,
    );
  if (other)
    throw new UserError(
      "Several lanes have changed tests.",
      `Name one: ${waiting.map(({ id }) => id).join(", ")}.`,
    );
  if ((await branchTip(host, record)) !== record.head) {
    throw new UserError(
      `${record.branch} has moved since its tests were shown.`,
      `Run "${host.bin} finish ${record.id}" to see them as they are now.`,
    );
  }
  host.ledger.append(streamOf(record.runId), "lane.tests-approved", { lane: record.id, head: record.head });
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    finish: typeof command;
  }
}
