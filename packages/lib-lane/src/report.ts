import type { Evidence, Step, Check, Usage, Verdict } from "@bundlebox/core";
import type { LaneDecision, LaneRecord } from "./records.ts";
import { sumUsage } from "./usage.ts";

export interface LaneReport {
  id: string;
  runId: string;
  title: string;
  branch: string;
  worktree: string;
  base: string;
  /** The commit that was judged; null when the lane has no branch. */
  head: string | null;
  status: Verdict["status"] | "running";
  reason: string | null;
  attempts: number;
  decisions: LaneDecision[];
  /** As the API reported it, over all attempts. Null when the agent reports none. */
  used: Usage | null;
  /** The agent's own figure. Null unless it gave one for every attempt. */
  costUsd: number | null;
  /** The agent's last words or its error. */
  agentSaid?: string;
  agentExitCode?: number | null;
  /** The last that had it, for a lane that ran elsewhere. */
  worker?: string;
  evidence: Evidence[];
}

export interface RunReport {
  runId: string;
  lanes: LaneReport[];
  /** The set-up error that stopped the run. */
  error?: { message: string; fix: string };
}

/** What `run --apply` would do. */
export interface RunPlan {
  runId: string;
  base: string;
  agent: string;
  model: string;
  billing: string;
  executor: string;
  /** Where the lanes go, if not to this machine. Their worktrees and commands are then the workers' own. */
  remote?: string;
  maxParallel: number;
  /** Why the agent cannot start. */
  missing?: { message: string; fix: string };
  /** Uncommitted paths, which the lanes will not have. */
  leftOut: string[];
  passEnv: string[];
  maxAttempts: number;
  /** The base commit's policy, with what its collectors run. */
  policy?: { id: string; commands: string[] };
  warnings: string[];
  /** What the user asked of a lane that has run before. */
  followUp?: { feedback: string; checks: string[] };
  /** The arguments that carry out exactly this plan. */
  applyWith: string;
  lanes: {
    id: string;
    title: string;
    status: "planned";
    branch: string;
    worktree: string;
    wave: number;
    files: string[];
    projected: number;
    promptTokens: number;
    seed: string[];
    install: Step[];
    checks: Check[];
    command: string;
    promptFile: string;
    commandFile: string;
  }[];
}

export function reportOf(record: LaneRecord): LaneReport {
  const { id, runId, title, branch, worktree, base, head, attempts, verdict, evidence, claim } = record;
  const usages = attempts.flatMap(({ used, calls }) => used ?? Object.values(calls));
  const costs = attempts.map(({ costUsd }) => costUsd ?? Number.NaN).reduce((sum, cost) => sum + cost, 0);
  return {
    id,
    runId,
    title,
    branch,
    worktree,
    base,
    head,
    status: claim || !verdict ? "running" : verdict.status,
    reason: claim ? null : (verdict?.reason ?? null),
    attempts: attempts.length,
    decisions: record.decisions,
    used: usages.length > 0 || attempts.length === 0 ? sumUsage(usages) : null,
    costUsd: Number.isNaN(costs) ? null : Number(costs.toFixed(8)),
    agentSaid: attempts.at(-1)?.message,
    agentExitCode: attempts.at(-1)?.exitCode,
    worker: record.worker,
    evidence,
  };
}

export function exitCodeOf({ lanes, error }: RunReport): 0 | 1 | 2 {
  if (error) return 2;
  return lanes.every(({ status }) => status === "proven") ? 0 : 1;
}

export function nextAfterRun({ lanes, error }: RunReport): string | undefined {
  const lane = lanes.find(({ status }) => status !== "proven") ?? lanes[0];
  if (error) return lanes.some(({ attempts }) => attempts === 0) ? "route" : undefined;
  if (!lane) return undefined;
  if (lane.status === "interrupted") return "run --resume --apply";
  if (lanes.length > 1) return "lanes list";
  if (lane.status === "proven") return `lanes take ${lane.id} --apply`;
  if (lane.reason === "flaky") return `finish ${lane.id}`;
  if (lane.reason === "tests-changed") return `finish ${lane.id} --approve-tests`;
  if (lane.status === "unproven" && lane.reason !== "no-change") return `lanes diff ${lane.id}`;
  return `work --continue ${lane.id} "<feedback>" --apply`;
}
