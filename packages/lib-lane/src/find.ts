import {
  type Check,
  type Host,
  type Lane,
  type LaneJob,
  type Plan,
  suggest,
  UserError,
} from "@bundlebox/core";
import { inRunningOrder } from "@bundlebox/lib-project";
import { hasStarted, type LaneRecord, laneRecords, streamOf } from "./records.ts";

/** Finds a lane that has run, by its id, its branch, the id of a one-lane run, or `latest`. */
export function findLane(host: Host, name: string): LaneRecord {
  const started = laneRecords(host).filter(hasStarted);
  const matches = started.filter(({ id, branch, runId }) =>
    [id, branch, runId].some((known) => known.toLowerCase() === name.toLowerCase()),
  );
  const [match, other] = name === "latest" ? started.slice(-1) : matches;
  if (match && !other) return match;
  if (other)
    throw new UserError(
      `The run ${name} has several lanes.`,
      `Name one: ${matches.map(({ id }) => id).join(", ")}.`,
    );
  if (started.length === 0)
    throw new UserError(
      "No lane has run in this repository.",
      `Start one: ${host.bin} work "<task>" --apply`,
    );
  throw new UserError(
    `There is no lane "${name}".`,
    suggest(
      name,
      started.slice(-10).map(({ id }) => id),
    ),
  );
}

/** A plan by its run's id, or this checkout's latest. */
export function findPlan(host: Host, runId: string): Plan {
  host.ledger.require("readable");
  const query = { types: ["run.planned"] as const, newestFirst: true };
  const entries =
    runId === "latest"
      ? host.ledger.read({ ...query, limit: 50 })
      : host.ledger.read({ ...query, stream: streamOf(runId) });
  const plan = entries.find(({ data }) => runId !== "latest" || data.root === host.root)?.data;
  if (plan) return plan;
  const message = runId === "latest" ? "Nothing has been planned here." : `There is no run "${runId}".`;
  throw new UserError(
    message,
    `Plan one with "${host.bin} compile" and "${host.bin} route", or with "${host.bin} work".`,
  );
}

/** The lane as planned, with any checks that the user has added since. */
export function laneOf(plan: Pick<Plan, "lanes">, record: LaneRecord, more: Check[] = []): Lane {
  const lane = plan.lanes.find(({ id }) => id === record.id) as Lane;
  return { ...lane, checks: inRunningOrder([...(record.checks ?? lane.checks), ...more]) };
}

/** What it takes to judge a lane as it stands, with no further attempt. */
export function judgingOf({ approvedHead, attempts }: LaneRecord): NonNullable<LaneJob["judgeOnly"]> {
  const ended = attempts.at(-1)?.ended;
  return { testsApprovedAt: approvedHead, ended: ended === "interrupted" ? undefined : ended };
}
