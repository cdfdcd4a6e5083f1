// The caps on a lane's attempts together. They count from the user's last word: a resumed lane goes on with what
// was left, and new feedback starts afresh.
import type { Attempt, Budget, Host } from "@bundlebox/core";
import type { Spent } from "@bundlebox/lib-bound";
import type { BudgetName, Policy } from "@bundlebox/lib-verdict";
import type { LaneRecord } from "./records.ts";
import { sumUsage, tokensIn } from "./usage.ts";

declare module "@bundlebox/core" {
  interface LaneJob {
    /** Without it, the lane has one attempt. */
    course?: Course;
    /** The next attempt, already made elsewhere and on the branch. It is judged, and not paid for again. */
    inherited?: Attempt;
  }
}

export type Made = Partial<Pick<Attempt, "used" | "costUsd" | "toolCalls" | "seconds">>;

export interface Course {
  maxAttempts: number;
  /** The attempts that count against the caps so far. */
  made: Made[];
  /** Attempts and replans over the lane's whole life, which number the next ones. */
  attempts: number;
  replans: number;
  /** The checkpoint of a command that was cut short. It stands while the branch is still at `head`. */
  checkpoint?: { commit: string; head: string | null };
}

export interface Caps extends Budget {
  maxAttempts: number;
}

export function courseOf(host: Host, record: LaneRecord, hasNewFeedback = false): Course {
  const { attempts, feedback, decisions, checkpoint, verdict, head } = record;
  const first = hasNewFeedback ? attempts.length : (feedback.at(-1)?.forAttempt ?? 1) - 1;
  const wasCutShort = verdict?.status === "interrupted" && !hasNewFeedback;
  return {
    maxAttempts: host.config.lanes.max_attempts,
    made: attempts.slice(first).map(({ used, calls, costUsd, toolCalls, seconds }) => ({
      used: used ?? (Object.keys(calls).length > 0 ? sumUsage(Object.values(calls)) : null),
      costUsd,
      toolCalls,
      seconds,
    })),
    attempts: attempts.length,
    replans: decisions.filter(({ decision, isCarriedOut }) => decision === "REPLAN" && isCarriedOut).length,
    checkpoint: wasCutShort && checkpoint ? { commit: checkpoint, head } : undefined,
  };
}

/** The config's caps, lowered by the policy's budgets. */
export function capsOf(budget: Budget, { maxAttempts }: Course, policy: Policy | null): Caps {
  const lowest = (cap: number, name: BudgetName, levels: ("soft" | "hard")[] = ["hard"]): number => {
    const set = policy?.budgets[name];
    const limits = levels.flatMap((level) =>
      set?.enabled && set[`on_${level}`] !== "accept" ? (set[`${level}_limit`] ?? []) : [],
    );
    const caps = [cap, ...limits].filter((limit) => limit > 0);
    return caps.length > 0 ? Math.min(...caps) : 0;
  };
  return {
    ...budget,
    // An attempt past even the soft limit could not be accepted.
    maxAttempts: lowest(maxAttempts, "attempts", ["soft", "hard"]),
    timeoutSeconds: lowest(budget.timeoutSeconds, "runtime"),
    maxTokens: lowest(budget.maxTokens, "tokens"),
    maxUsd: lowest(budget.maxUsd, "financial_cost"),
  };
}

/** A total is unknown if any attempt's part of it is, unless `forUnknown` stands in. */
export function spentBy(made: Made[], forUnknown = Number.NaN): Spent {
  const total = (part: (attempt: Made) => number | null | undefined): number | null => {
    const sum = made.reduce((soFar, attempt) => soFar + (part(attempt) ?? forUnknown), 0);
    return Number.isNaN(sum) ? null : sum;
  };
  return {
    retries: Math.max(0, made.length - 1),
    tool_calls: total(({ toolCalls }) => toolCalls),
    tokens: total(({ used }) => used && tokensIn(used)),
    runtime_seconds: total(({ seconds }) => seconds),
    usd: total(({ costUsd }) => costUsd),
  };
}

/**
 * What the next attempt may use, or why there can be none. One that the user asked for is not held back by the count
 * of attempts, nor by a bill that was lost when an earlier one was cut short.
 */
export function allowanceOf(caps: Caps, made: Made[], isAskedFor: boolean): Budget | { refusal: string } {
  const { maxAttempts, ...budget } = caps;
  if (!isAskedFor && made.length >= maxAttempts) return { refusal: `no attempt is left, of ${maxAttempts}` };
  const spent = spentBy(made, isAskedFor ? 0 : undefined);
  const limited = [
    ["timeoutSeconds", spentBy(made, 0).runtime_seconds, "seconds (lanes.timeout_s)"],
    ["maxTokens", spent.tokens, "tokens (lanes.max_tokens)"],
    ["maxUsd", spent.usd, "dollars (lanes.max_budget_usd)"],
  ] as const;
  for (const [key, used, unit] of limited) {
    if (caps[key] === 0) continue;
    if (used === null) return { refusal: `it is unknown what is left of ${caps[key]} ${unit}` };
    budget[key] = Number((caps[key] - used).toFixed(6));
    if (budget[key] <= 0) return { refusal: `nothing is left of ${caps[key]} ${unit}` };
  }
  return budget;
}
