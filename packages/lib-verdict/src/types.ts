// The names are BOUND's own, since these are also the shapes of its files and its JSON.

export type Decision = "ACCEPT" | "RETRY" | "REPLAN" | "ROLLBACK";
/** A decision, as a contract or a policy names it. */
export type Consequence = Lowercase<Decision>;
export type NextAction = "continue" | "retry" | "replan" | "rollback";
export type Provenance =
  | "observed"
  | "verified"
  | "attested"
  | "evaluated"
  | "claimed"
  | "defaulted"
  | "missing";
export type Assurance = "insufficient" | "claimed" | "mixed" | "verified";
export type Importance = "blocker" | "high" | "medium" | "low" | "ignore";

/** What a caller writes: whatever has a default may be left out. What is missing or unknown is refused. */
export type Draft<T> = T extends (infer Item)[]
  ? readonly Draft<Item>[]
  : T extends object
    ? { [Key in keyof T]?: Draft<T[Key]> }
    : T;

export interface Scores {
  acceptance: number;
  influence: number;
  risk: number;
  cost: number;
}

export interface Criteria {
  threshold: number;
  retry_margin: number;
  rollback_risk_threshold: number;
  weights: Scores;
}

export interface Check {
  id: string;
  description: string;
  accepted_provenance: Provenance[] | null;
  minimum_assurance: Assurance | null;
  on_missing: Consequence;
  on_claimed: Consequence;
  importance: Importance | null;
  weight: number | null;
}

/** A null limit is unset. */
export interface StepBudget {
  max_retries: number | null;
  max_tool_calls: number | null;
  max_tokens: number | null;
  max_runtime_seconds: number | null;
}

export interface Contract {
  id: string;
  description: string;
  goal: string;
  acceptance_checks: (Check & { required: boolean })[];
  risk_checks: (Check & { severity: number; decision_critical: boolean })[];
  expected_artifacts: string[];
  budget: StepBudget | null;
}

export interface CheckEvidence {
  check_id: string;
  passed: boolean | null;
  provenance: Provenance;
  status?: "passed" | "failed" | "missing" | "invalid" | "stale" | "unverified" | null;
  source?: string | null;
  details?: string | null;
  collector?: string | null;
  collector_version?: string | null;
  observed_at?: string | null;
  artifact_hash?: string | null;
  raw_artifact_ref?: string | null;
}

/** A null value is unavailable, which is not zero. */
export interface Metric {
  value: number | null;
  provenance: Provenance;
  source?: string | null;
  collector?: string | null;
}

export type MetricName =
  | "retry_count"
  | "tool_call_count"
  | "token_usage"
  | "runtime_seconds"
  | "financial_cost";

export interface ExecutionEvidence extends Record<MetricName, Metric | null> {
  acceptance: CheckEvidence[];
  risks: CheckEvidence[];
  /** Every path that the step changed. */
  produced_artifacts: string[];
  unexpected_artifacts: string[];
  rollback_available: boolean | null;
}

export interface Gate extends Check {
  required: boolean;
  on_failure: Consequence;
  collector: string | null;
}

export interface CollectorSettings {
  type: string;
  command: string[] | null;
  success_exit_codes: number[];
  timeout_seconds: number;
  cwd: string;
  env_allowlist: string[] | null;
  /** The collector's own settings. */
  options: Record<string, unknown>;
}

export interface PolicyBudget {
  soft_limit: number | null;
  hard_limit: number | null;
  on_soft: Consequence;
  on_hard: Consequence;
  enabled: boolean;
}

export type BudgetName = "attempts" | "tool_calls" | "tokens" | "runtime" | "financial_cost";

export interface Policy {
  schema_version: "1.0";
  policy: { id: string; version: string };
  collectors: Record<string, CollectorSettings>;
  acceptance_checks: Gate[];
  risk_checks: Gate[];
  quality_checks: (Pick<Gate, "id" | "description" | "accepted_provenance" | "weight" | "collector"> & {
    importance: Exclude<Importance, "blocker">;
  })[];
  budgets: Partial<Record<BudgetName, PolicyBudget>>;
  change_scope: {
    allowed_paths: string[];
    forbidden_paths: string[];
    dependency_file_patterns: string[];
    unexpected_artifacts: Consequence;
  };
  approvals: { require_rollback_availability: boolean };
}

/** All that a decision depends on. */
export interface Step {
  contract: Contract;
  evidence: ExecutionEvidence;
  criteria: Criteria;
  policy: Policy | null;
  /** Stands in for the influence that the evidence would give. */
  influence: number | null;
}

export interface Scoring extends Criteria {
  scores: Scores;
  /** The same as `weights.acceptance`. */
  weight: number;
  acceptance_component: number;
  influence_component: number;
  risk_component: number;
  cost_component: number;
  score: number;
  distance_to_threshold: number;
  decision: Decision;
  next_action: NextAction;
}

/** A rule that holds whatever the score, and that the step broke. */
export interface Breach {
  rule: "check" | "artifact" | "forbidden-path" | "out-of-scope" | "budget" | "approval";
  /** A check's id, a path or a budget's name. */
  subject: string;
  why: string;
  forces: Decision;
}

/** `decision` and `next_action` follow the final decision. */
export interface Evaluation extends Scoring {
  candidate_decision: Decision;
  final_decision: Decision;
  assurance: Assurance;
  assurance_reasons: string[];
  /** Each check's weight in A. */
  effective_weights: Record<string, number>;
  /** The checks that count in A or R, and do not hold. */
  unmet: string[];
  breaches: Breach[];
}
