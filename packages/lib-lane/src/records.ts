import {
  type Attempt,
  type Check,
  type EntryTypes,
  type Evidence,
  type Host,
  type Lane,
  type Plan,
  type Projection,
  suggest,
  type Usage,
  UserError,
  type Verdict,
} from "@bundlebox/core";
import { inRunningOrder } from "@bundlebox/lib-project";

declare module "@bundlebox/core" {
  interface EntryTypes {
    "lane.checks-added": { lane: string; checks: Check[] };
    "lane.tests-approved": { lane: string; head: string };
    "lane.taken": { lane: string; head: string; into: string };
  }
}

interface AttemptRecord extends Partial<Attempt> {
  agent: string;
  /** Usage call by call, which is all there is if the attempt never finished. */
  calls: Record<string, Usage>;
}

/** All that the ledger knows of one lane. */
export interface LaneRecord extends Pick<Lane, "id" | "title" | "branch" | "worktree" | "base"> {
  runId: string;
  claim?: EntryTypes["lane.claimed"];
  /** The agent may have made edits that no commit holds yet. */
  hasUnsavedWork: boolean;
  attempts: AttemptRecord[];
  verdict?: Verdict;
  evidence: Evidence[];
  /** The commit that the verdict is about. */
  head: string | null;
  addedChecks: Check[];
  approvedHead?: string;
  takenHead?: string;
}

const LANE_ENTRIES = [
  "run.planned",
  "lane.claimed",
  "attempt.started",
  "attempt.usage",
  "attempt.finished",
  "lane.committed",
  "lane.finished",
  "lane.checks-added",
  "lane.tests-approved",
  "lane.taken",
] as const;

const LANES: Projection<LaneRecord, (typeof LANE_ENTRIES)[number]> = {
  name: "lanes",
  version: 1,
  types: LANE_ENTRIES,
  apply(rows, { type, data }) {
    if (type === "run.planned") {
      for (const { id, title, branch, worktree, base } of data.lanes) {
        const history = { hasUnsavedWork: false, attempts: [], evidence: [], head: null, addedChecks: [] };
        rows.set(id, { id, runId: data.runId, title, branch, worktree, base, ...history });
      }
      return;
    }
    const row = rows.get(data.lane);
    if (!row) return;
    const attempt = row.attempts.at(-1) ?? { agent: "", calls: {} };
    // Of two processes that claim a lane at once, the first in the log has it.
    if (type === "lane.claimed") row.claim ??= data;
    if (type === "attempt.started")
      Object.assign(row, {
        hasUnsavedWork: true,
        attempts: [...row.attempts, { agent: data.agent, calls: {} }],
      });
    if (type === "attempt.usage")
      Object.assign(attempt, {
        sessionId: data.sessionId,
        calls: { ...attempt.calls, [data.call]: data.used },
      });
    if (type === "attempt.finished") Object.assign(attempt, data.attempt, { calls: {} });
    if (type === "lane.committed") row.hasUnsavedWork = false;
    if (type === "lane.finished")
      Object.assign(row, {
        claim: undefined,
        verdict: data.verdict,
        evidence: data.evidence,
        head: data.head,
      });
    if (type === "lane.checks-added") row.addedChecks.push(...data.checks);
    if (type === "lane.tests-approved") row.approvedHead = data.head;
    if (type === "lane.taken") row.takenHead = data.head;
    rows.set(row.id, row);
  },
};

export function streamOf(runId: string): string {
  return `run:${runId}`;
}

/** Oldest first, planned ones included. */
export function laneRecords(host: Host, runId?: string): LaneRecord[] {
  host.ledger.require("readable");
  return host.ledger.project(LANES, runId === undefined ? "" : `${runId}-`);
}

export function hasStarted(record: LaneRecord): boolean {
  return record.claim !== undefined || record.verdict !== undefined;
}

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
export function laneOf(plan: Plan, record: LaneRecord, more: Check[] = []): Lane {
  const lane = plan.lanes.find(({ id }) => id === record.id) as Lane;
  return { ...lane, checks: inRunningOrder([...lane.checks, ...record.addedChecks, ...more]) };
}

export function userChecks(commands: string[]): Check[] {
  return commands.map((command) => ({ role: "check", command, cwd: "." }));
}
