import { isUserError, type PlannedCommand, UserError } from "@bundlebox/core";
import {
  findPlan,
  jobFor,
  laneRecords,
  reportOf,
  RUNNING,
  type RunPlan,
  type RunReport,
  sinkFor,
  streamOf,
  withClaims,
  withPullRequests,
} from "@bundlebox/lib-lane";
import { planRun } from "./plan-run.ts";

const input = {
  plan: { type: "string", default: "latest", summary: "The run to carry out" },
  resume: { type: "boolean", default: false, summary: "Go on with the lanes that were interrupted" },
  continue: { type: "string", summary: "Give this lane another attempt, with --feedback" },
  feedback: { type: "string", summary: "What to tell the agent of a continued lane" },
  check: { type: "list", default: [], summary: "A further command that a continued lane must pass" },
  agent: { type: "string", summary: "The adapter to use, instead of the planned one" },
  model: { type: "string", summary: "The agent's model" },
  executor: { type: "string", summary: "Where lanes run, such as local or bullmq (lanes.executor)" },
  maxParallel: { type: "integer", min: 1, summary: "The most lanes to run at once" },
} as const;

const command: PlannedCommand<typeof input, RunPlan, RunReport> = {
  ...RUNNING,
  input,
  plan: planRun,

  async apply(shown, host) {
    if (shown.missing) throw new UserError(shown.missing.message, shown.missing.fix);
    const { runId, maxParallel } = shown;
    const executor = await host.load("executors", shown.executor);
    const plan = findPlan(host, runId);
    const laneIds = shown.lanes.map(({ id }) => id);
    const records = (): ReturnType<typeof laneRecords> =>
      laneRecords(host, runId).filter(({ id }) => laneIds.includes(id));

    await executor.remote?.check(
      records().map((record) => jobFor(host, plan, record, shown)),
      host,
    );
    let error: RunReport["error"];
    await withClaims(host, runId, laneIds, async (tags) => {
      const recalled = records().filter(
        ({ executor: other }) => other !== undefined && other !== shown.executor,
      );
      host.ledger.append(
        streamOf(runId),
        "lane.recalled",
        recalled.map(({ id }) => ({ lane: id })),
      );
      const jobs = records().map((record) => ({
        ...jobFor(host, plan, record, shown),
        tag: tags.get(record.id) ?? "",
      }));
      const text = shown.followUp?.feedback;
      if (text)
        host.ledger.append(
          streamOf(runId),
          "lane.feedback",
          laneIds.map((lane) => ({ lane, text })),
        );
      await executor.execute({ jobs, maxParallel, sink: sinkFor(host) }, host).catch((fault: unknown) => {
        if (!isUserError(fault)) throw fault;
        error = { message: fault.message, fix: fault.fix };
      });
    });
    return { runId, lanes: records().map(reportOf), error };
  },
};

const offered = withPullRequests(command);
export default offered;

declare module "@bundlebox/core" {
  interface Commands {
    run: typeof offered;
  }
}
