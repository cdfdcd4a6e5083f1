// The shared words, in the order that work flows: finding, unit, lane, attempt, evidence, verdict.

export type Severity = "info" | "low" | "medium" | "high" | "critical";
/** How a finding was made: by an exact rule, by a pattern that is usually right, or by a guess. */
export type Precision = "exact" | "probe" | "heuristic";
export type WorkKind = "fix" | "verify" | "investigate" | "build" | "write";

export interface Finding {
  /** Derived from the detector, the path and the evidence, so it survives line moves. */
  id: string;
  detector: string;
  severity: Severity;
  precision: Precision;
  kind: WorkKind;
  path: string;
  line: number;
  title: string;
  evidence: string;
  status: "open" | "dismissed" | "resolved";
  dismissal?: { by: "user" | "comment" | "baseline"; reason: string };
  /** Which of the detector's messages it is, and what filled that message in. */
  rule?: string;
  data?: Record<string, string | number>;
  endLine?: number;
  related?: Region[];
  fixHint?: string;
  /** Who deals with it, when no agent should: a person's judgement, or a fixer. */
  handling?: "report" | "fixer";
  /** Estimated size of the whole file. */
  fileTokens: number;
  /** Set on one that no scan renews, such as another tool's: git's id of the file as it was seen. */
  fileHash?: string;
}

export interface SkippedFile {
  path: string;
  reason: string;
}

/** Lines of a file, 1-based and inclusive. */
export interface Region {
  path: string;
  startLine: number;
  endLine: number;
  symbol?: string;
}

export type Fit = "FITS" | "TIGHT" | "SPLIT" | "HEAVY";

/** One piece of work with its brief. Every token figure is an estimate. */
export interface Unit {
  id: string;
  kind: WorkKind;
  title: string;
  /** Lower goes first. */
  priority: number;
  findings: Finding[];
  /** Commands that must pass afterwards. */
  checks: Step[];
  scope: string[];
  regions: Region[];
  brief: string;
  projected: number;
  fit: Fit;
}

/** A shell command and the repo-relative folder it runs in. */
export interface Step {
  command: string;
  cwd: string;
}

/** The project's own checks are its gates; the role `check` marks one that came with the task. */
export interface Check extends Step {
  role: "install" | "build" | "test" | "typecheck" | "lint" | "check";
}

/** Units that share one agent session, one worktree and one branch. */
export interface Lane {
  id: string;
  title: string;
  branch: string;
  worktree: string;
  /** The commit it starts from. */
  base: string;
  wave: number;
  units: Unit[];
  files: string[];
  /** Lanes that share a file with this one. */
  conflictsWith: string[];
  projected: number;
  prompt: string;
  install: Step[];
  /** Ignored paths to copy from the user's checkout. */
  seed: string[];
  checks: Check[];
}

export interface Plan {
  runId: string;
  /** The checkout that it was planned in. */
  root: string;
  base: string;
  agent: string;
  maxParallel: number;
  lanes: Lane[];
}

/** Four disjoint counts, as the model's API reported them. */
export interface Usage {
  /** Uncached input. */
  input: number;
  cacheRead: number;
  cacheWrite: number;
  /** Reasoning included. */
  output: number;
}

export interface Attempt {
  ended: "exited" | "agent-error" | "timeout" | "flood" | "over-budget" | "interrupted";
  exitCode: number | null;
  /** Null when the agent does not report usage. */
  used: Usage | null;
  /** The agent's own figure, or under a dollar cap, its usage at list prices. */
  costUsd: number | null;
  /** Absent when the agent's output does not show them. */
  toolCalls?: number;
  seconds?: number;
  sessionId?: string;
  /** The agent's last words or its error. Shown, never trusted. */
  message?: string;
}

export interface TestResult {
  /** The test's file, or its package where the runner names no file. */
  file: string;
  /** The full name, unique within the file. */
  name: string;
  /** `unloadable` is a failure to import or compile, which says nothing about behaviour. */
  status: "passed" | "failed" | "skipped" | "unloadable";
  message?: string;
}

export interface CheckRun {
  check: Check;
  outcome: "passed" | "failed" | "timed-out" | "cannot-start";
  exitCode: number | null;
  /** Null when the command gave no per-test results. */
  tests: TestResult[] | null;
  /** The end of the output, with secrets masked. */
  output: string;
}

export interface Change {
  path: string;
  status: "added" | "modified" | "deleted";
}

export interface Evidence {
  /**
   * - `proves`: red on the base, green now.
   * - `holds`: a check that covers the change is green.
   * - `blocks`: something is wrong with the change.
   * - `needs-approval`: the tests themselves changed in a way that only the user can accept.
   * - `note`: worth knowing, and counts for nothing.
   */
  effect: "proves" | "holds" | "blocks" | "needs-approval" | "note";
  /** What was looked at: a test, a command, a finding. */
  subject: string;
  summary: string;
  detail?: string;
  /** For `blocks`, the verdict's reason, such as `regression`. */
  reason?: string;
}

export interface Verdict {
  status: "proven" | "unproven" | "failed" | "interrupted";
  /** Null only when proven. */
  reason: string | null;
}
