import type { Change } from "./work.ts";

export interface CollectorRequest {
  /** Absolute: the folder that the policy names, in the checkout or lane under judgement. */
  cwd: string;
  /** As the policy gives them. */
  command: string[] | null;
  options: Record<string, unknown>;
  /** The step's goal, and the checks that wait for this answer. */
  goal: string;
  checks: { id: string; description: string }[];
  changes: Change[];
  /** What the step has used. Null is unmeasured. */
  spent: Record<"retries" | "tool_calls" | "tokens" | "runtime_seconds" | "usd", number | null>;
  /** An empty folder, which is removed afterwards. */
  scratch: string;
  /** Runs a program with no shell. It throws unless the program exits by itself, in time. */
  run(argv: string[], input?: string): Promise<{ exitCode: number; succeeded: boolean; output: string }>;
}

export interface Collected {
  /** Null when there is no answer, which is never a pass. */
  passed: boolean | null;
  /** Why an answer is lacking or empty. */
  status?: "missing" | "stale" | "unverified";
  /** Defaults to `verified`. Use `claimed` for what the agent could have written. */
  provenance?: "verified" | "observed" | "evaluated" | "claimed";
  /** What an agent needs to mend a failure. */
  details: string;
  /** The report that was read. Its hash is recorded; it defaults to `details`. */
  artifact?: string;
}

/** Answers a policy's check. One that throws gives invalid evidence. */
export type Collector = (request: CollectorRequest) => Collected | Promise<Collected>;
