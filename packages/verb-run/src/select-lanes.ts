import { type Host, type Plan, UserError } from "@bundlebox/core";
import {
  findLane,
  findPlan,
  hasStarted,
  type LaneRecord,
  laneRecords,
  refuseIfRunning,
} from "@bundlebox/lib-lane";
import type { RunRequest } from "./request.ts";

interface Selection {
  plan: Plan;
  records: LaneRecord[];
}

export function selectLanes(request: RunRequest, host: Host): Selection {
  if (request.continue !== undefined) {
    const record = findLane(host, request.continue);
    refuseIfRunning(record);
    return { plan: findPlan(host, record.runId), records: [record] };
  }
  if (request.check.length > 0 || request.feedback !== undefined) {
    throw new UserError(
      "--check and --feedback go with --continue.",
      `Give a new task's checks to "${host.bin} work" or "${host.bin} compile".`,
    );
  }
  return request.resume ? interruptedLanes(host, request.plan) : plannedLanes(host, request.plan);
}

function interruptedLanes(host: Host, wanted: string): Selection {
  const interrupted = laneRecords(host, wanted === "latest" ? undefined : wanted).filter(
    ({ verdict, claim }) => verdict?.status === "interrupted" && !claim,
  );
  const runId = interrupted.at(-1)?.runId;
  if (!runId)
    throw new UserError("No lane is interrupted.", `See how they ended with "${host.bin} lanes list".`);
  const records = interrupted.filter((record) => record.runId === runId);
  if (
    records.some(({ verdict }) => verdict?.reason === "setup") &&
    records.every(({ attempts }) => attempts.length === 0)
  ) {
    throw new UserError(
      `The run ${runId} stopped at its set-up, and its commands were fixed when it was planned.`,
      `Once that is put right, plan it afresh: "${host.bin} route", then "${host.bin} run --apply".`,
    );
  }
  return { plan: findPlan(host, runId), records };
}

function plannedLanes(host: Host, wanted: string): Selection {
  const plan = findPlan(host, wanted);
  const records = laneRecords(host, plan.runId);
  if (records.length === 0)
    throw new UserError("The plan has no lanes, as there was no work.", `Give a task to "${host.bin} work".`);
  records.forEach(refuseIfRunning);
  if (records.some(hasStarted)) {
    throw new UserError(
      `The run ${plan.runId} has already been started.`,
      `Go on with "${host.bin} run --resume" or "${host.bin} work --continue LANE", or plan afresh with "${host.bin} route".`,
    );
  }
  return { plan, records };
}
