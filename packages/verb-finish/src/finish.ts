import { type Command, type Host, isUserError, type Lane, suggest, UserError } from "@bundlebox/core";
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
import { userChecks } from "@bundlebox/lib-project";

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
    const named = findLane(host, lane ?? "latest");
    const { runId } = named;
    const ids = (lane === undefined ? laneRecords(host, runId) : [named])
      .filter(({ attempts }) => attempts.length > 0)
      .map(({ id }) => id);
    const records = (): LaneRecord[] => laneRecords(host, runId).filter(({ id }) => ids.includes(id));
    if (ids.length === 0)
      throw new UserError(
        `No agent has worked in ${lane ?? runId}, so there is nothing to judge.`,
        `Run "${host.bin} run --resume --apply".`,
      );
    for (const record of records()) {
      refuseIfRunning(record);
      if (!(await branchTip(host, record)))
        throw new UserError(`The branch ${record.branch} no longer exists.`, "Start the task afresh.");
    }
    if (approveTests) await approve(host, records());
    const plan = findPlan(host, runId);
    let error: RunReport["error"];
    for (const record of records()) {
      await withClaims(host, runId, [record.id], (tags) => {
        const job = {
          runId,
          root: plan.root,
          lane: withoutChecks(laneOf(plan, record, userChecks(check, host)), dropCheck),
          agent: plan.agent,
          model: "",
          budget: budgetOf(host),
          course: courseOf(host, record),
          tag: tags.get(record.id) ?? "",
          judgeOnly: judgingOf(record),
        };
        return driveLane(host, {
          job,
          sink: sinkFor(host),
        });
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

function withoutChecks(lane: Lane, commands: string[]): Lane {
  const given = lane.checks.flatMap((check) => (check.role === "check" ? check.command : []));
  const unknown = commands.find((text) => !given.includes(text));
  if (unknown !== undefined)
    throw new UserError(`${lane.id} has no --check "${unknown}".`, suggest(unknown, given));
  return {
    ...lane,
    checks: lane.checks.filter((check) => check.role !== "check" || !commands.includes(check.command)),
  };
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
