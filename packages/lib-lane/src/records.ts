import { isDeepStrictEqual } from "node:util";
import {
  type Attempt,
  type Check,
  type Entry,
  type EntryTypes,
  type Evidence,
  type Host,
  type Lane,
  type Projection,
  type Usage,
  type Verdict,
} from "@bundlebox/core";
import type { Decision } from "@bundlebox/lib-verdict";

declare module "@bundlebox/core" {
  interface EntryTypes {
    "lane.feedback": { lane: string; text: string };
    /** Recorded only once they have all started on the base, so that a mistyped one does not stick. */
    "lane.checks": { lane: string; checks: Check[] };
    "lane.checkpoint": { lane: string; commit: string };
    "lane.decided": { lane: string } & LaneDecision;
    "lane.tests-approved": { lane: string; head: string };
    "lane.taken": { lane: string; head: string; into: string };
    /** An executor has sent it to another machine, where it outlives this process. */
    "lane.dispatched": { lane: string } & Dispatch;
    /** The process that was following it has gone. */
    "lane.detached": { lane: string };
    /** It goes on with another executor. */
    "lane.recalled": { lane: string };
    "lane.assigned": { lane: string; worker: string };
    /** What an attempt used, from a worker that had lost the lane and so could not finish it. */
    "attempt.billed": { lane: string; number: number } & Pick<Attempt, "used" | "costUsd" | "sessionId">;
  }
}

export interface Dispatch {
  executor: string;
  /** The executor's own names for where it went. */
  queue: string;
  job: string;
  /** The branch's tip when it was sent. */
  from: string | null;
}

export interface LaneDecision {
  contract: string;
  attempt: number;
  decision: Decision;
  isCarriedOut: boolean;
  /** Why it was not carried out, or where the work that it removed is kept. */
  note?: string;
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
  /** Set until the lane's ending has come back. */
  dispatch?: Dispatch;
  /** The executor that last sent it away. */
  executor?: string;
  worker?: string;
  /** The agent may have made edits that no commit holds yet. */
  hasUnsavedWork: boolean;
  attempts: AttemptRecord[];
  decisions: LaneDecision[];
  /** The commit that a replan or a rollback goes back to. */
  checkpoint?: string;
  verdict?: Verdict;
  evidence: Evidence[];
  /** The commit that the verdict is about. */
  head: string | null;
  /** Something has happened since the last verdict, or there has been none. */
  needsJudging: boolean;
  /** Absent until they have run, when they are the planned ones. */
  checks?: Check[];
  feedback: { text: string; forAttempt: number }[];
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
  "lane.feedback",
  "lane.checks",
  "lane.checkpoint",
  "lane.decided",
  "lane.tests-approved",
  "lane.taken",
  "lane.dispatched",
  "lane.detached",
  "lane.recalled",
  "lane.assigned",
  "attempt.billed",
] as const;

type LaneEntry = Entry<Exclude<(typeof LANE_ENTRIES)[number], "run.planned">>;

const LANES: Projection<LaneRecord, (typeof LANE_ENTRIES)[number]> = {
  name: "lanes",
  version: 3,
  types: LANE_ENTRIES,
  apply(rows, entry) {
    if (entry.type !== "run.planned") {
      const row = rows.get(entry.data.lane);
      if (row) rows.set(row.id, { ...row, ...changesFrom(entry, row) });
      return;
    }
    const { runId, lanes } = entry.data;
    // Ids become file names, and a cloned repository can bring a ledger of its own.
    for (const { id, title, branch, worktree, base } of lanes.filter((lane) =>
      /^[\w-]+$/.test(runId + lane.id),
    )) {
      const history = { attempts: [], decisions: [], evidence: [], head: null, feedback: [] };
      rows.set(id, {
        id,
        runId,
        title,
        branch,
        worktree,
        base,
        hasUnsavedWork: false,
        needsJudging: true,
        ...history,
      });
    }
  },
};

/** The record as it will be once these entries are in the ledger. Those of other types change nothing. */
export function withEntries(record: LaneRecord, entries: Pick<Entry, "type" | "data">[]): LaneRecord {
  return entries.reduce((row, entry) => ({ ...row, ...changesFrom(entry as LaneEntry, row) }), record);
}

function changesFrom({ type, data }: LaneEntry, row: LaneRecord): Partial<LaneRecord> {
  const last = row.attempts.at(-1) ?? { agent: "", calls: {} };
  const withLast = (changes: Partial<AttemptRecord>): Partial<LaneRecord> => ({
    attempts: [...row.attempts.slice(0, -1), { ...last, ...changes }],
  });
  switch (type) {
    case "lane.claimed":
      // Of two processes that claim a lane at once, the first in the log has it.
      return { claim: row.claim ?? data };
    case "attempt.started":
      return {
        hasUnsavedWork: true,
        needsJudging: true,
        attempts: [...row.attempts, { agent: data.agent, calls: {} }],
      };
    case "attempt.usage":
      return withLast({ sessionId: data.sessionId, calls: { ...last.calls, [data.call]: data.used } });
    case "attempt.finished":
      return withLast({ ...data.attempt, calls: {} });
    case "lane.committed":
      return { hasUnsavedWork: false };
    case "lane.finished": {
      const { verdict, evidence, head } = data;
      const isCutShort = verdict.status === "interrupted";
      // A command that was cut short before it changed anything leaves the earlier verdict standing.
      if (isCutShort && !row.needsJudging && head === row.head)
        return { claim: undefined, dispatch: undefined };
      return { claim: undefined, dispatch: undefined, verdict, evidence, head, needsJudging: isCutShort };
    }
    case "lane.feedback":
      return { feedback: [...row.feedback, { text: data.text, forAttempt: row.attempts.length + 1 }] };
    case "lane.checks":
      return {
        checks: data.checks,
        needsJudging: row.needsJudging || !isDeepStrictEqual(row.checks, data.checks),
      };
    case "lane.checkpoint":
      return { checkpoint: data.commit };
    case "lane.decided": {
      const { lane: _lane, ...decision } = data;
      // Judging an attempt again replaces what was decided on it, unless that has been acted on.
      const standing = row.decisions.filter(
        (earlier) =>
          earlier.attempt !== data.attempt || (earlier.isCarriedOut && earlier.decision !== "ACCEPT"),
      );
      return { decisions: [...standing, decision] };
    }
    case "lane.tests-approved":
      return { approvedHead: data.head };
    case "lane.dispatched": {
      const { lane: _lane, ...dispatch } = data;
      return { dispatch, executor: dispatch.executor };
    }
    case "lane.recalled":
      return { dispatch: undefined, executor: undefined, worker: undefined };
    case "lane.detached":
      return { claim: undefined, verdict: { status: "interrupted", reason: "detached" }, needsJudging: true };
    case "lane.assigned":
      return { worker: data.worker };
    case "attempt.billed": {
      const { lane: _lane, number, ...bill } = data;
      return { attempts: row.attempts.map((each, at) => (at === number - 1 ? { ...each, ...bill } : each)) };
    }
    case "lane.taken":
      return { takenHead: data.head };
  }
}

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
