import { type Command, type Host, isUserError, UserError } from "@bundlebox/core";
import {
  branchTip,
  budgetOf,
  driveLane,
  exitCodeOf,
  findLane,
  findPlan,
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
  userChecks,
  withClaims,
} from "@bundlebox/lib-lane";

const input = {
  lane: {
    type: "string",
    positional: true,
    summary: "The lane to judge; by default, every lane of the latest run",
  },
  check: { type: "list", default: [], summary: "A further command that must pass; may be repeated" },
  approveTests: {
    type: "boolean",
    default: false,
    summary: "Accept the lane's changes to existing tests, as last shown",
  },
} as const;

const command: Command<typeof input, RunReport> = {
  effect: "exec",
  input,

  async run({ lane, check, approveTests }, host) {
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
    if (check.length > 0)
      host.ledger.append(
        streamOf(runId),
        "lane.amended",
        ids.map((id) => ({ lane: id, checks: userChecks(check) })),
      );

    const plan = findPlan(host, runId);
    let error: RunReport["error"];
    for (const record of records()) {
      await withClaims(host, runId, [record.id], (tags) => {
        const judgeOnly = { testsApprovedAt: record.approvedHead };
        const job = {
          runId,
          root: plan.root,
          lane: laneOf(plan, record),
          agent: plan.agent,
          model: "",
          budget: budgetOf(host),
          tag: tags.get(record.id) ?? "",
          judgeOnly,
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
