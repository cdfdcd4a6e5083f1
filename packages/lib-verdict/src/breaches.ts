// The rules that hold whatever the score.
import picomatch from "picomatch";
import {
  gradeOf,
  hasFailed,
  holds,
  isUnusable,
  measured,
  meets,
  provenanceOf,
  recordsOf,
} from "./records.ts";
import { decisionOf, reaches } from "./score.ts";
import type {
  Breach,
  BudgetName,
  CheckEvidence,
  Consequence,
  Gate,
  MetricName,
  Policy,
  Step,
} from "./types.ts";

const METRICS: Record<BudgetName, MetricName> = {
  attempts: "retry_count",
  tool_calls: "tool_call_count",
  tokens: "token_usage",
  runtime: "runtime_seconds",
  financial_cost: "financial_cost",
};

export function breachesOf(step: Step): Breach[] {
  const { policy, evidence } = step;
  if (!policy) return contractBreaches(step);
  const lacksRollback = policy.approvals.require_rollback_availability && !evidence.rollback_available;
  return [
    ...scopeBreaches(step, policy),
    ...contractBreaches(step),
    ...policy.acceptance_checks.flatMap((gate) => gateBreach(gate, recordsOf(gate, evidence.acceptance))),
    ...policy.risk_checks.flatMap((gate) => gateBreach(gate, recordsOf(gate, evidence.risks))),
    ...budgetBreaches(step, policy),
    ...(lacksRollback ? [breach("approval", "rollback", "is not known to be available", "replan")] : []),
  ];
}

function breach(rule: Breach["rule"], subject: string, why: string, consequence: Consequence): Breach {
  return { rule, subject, why, forces: decisionOf(consequence) };
}

function contractBreaches({ contract, evidence }: Step): Breach[] {
  const blockers = contract.acceptance_checks.filter(
    (check) => check.importance === "blocker" && !holds(recordsOf(check, evidence.acceptance)),
  );
  const risks = contract.risk_checks.filter((check) => {
    const records = recordsOf(check, evidence.risks);
    return check.importance === "blocker"
      ? !holds(records)
      : check.decision_critical && records.some(hasFailed);
  });
  const absent = contract.expected_artifacts.filter(
    (pattern) => !evidence.produced_artifacts.some(matcherOf([pattern])),
  );
  return [
    ...[...blockers, ...risks].map(({ id }) => breach("check", id, "must hold, and does not", "retry")),
    ...absent.map((path) => breach("artifact", path, "was expected, and not produced", "retry")),
  ];
}

function gateBreach(gate: Gate, records: CheckEvidence[]): Breach[] {
  const trips = (why: string, consequence: Consequence): Breach[] => [
    breach("check", gate.id, why, consequence),
  ];
  if (!gate.required) return [];
  if (records.length === 0) return trips("has no evidence", gate.on_missing);
  const unusable = records.find(isUnusable);
  if (unusable) return trips(`has ${unusable.status} evidence`, gate.on_missing);
  if (records.some(hasFailed)) return trips("failed", gate.on_failure);
  const { provenance, isAccepted } = provenanceOf(gate, records);
  if (!isAccepted || !meets(gradeOf(provenance), gate.minimum_assurance))
    return trips(
      `has only ${provenance} evidence`,
      provenance === "claimed" ? gate.on_claimed : gate.on_missing,
    );
  return holds(records) ? [] : trips("has no result", gate.on_missing);
}

function budgetBreaches({ evidence }: Step, { budgets }: Policy): Breach[] {
  return (Object.keys(METRICS) as BudgetName[]).flatMap((name) => {
    const budget = budgets[name];
    if (!budget?.enabled) return [];
    const value = measured(evidence[METRICS[name]]);
    for (const level of ["hard", "soft"] as const) {
      const limit = budget[`${level}_limit`];
      if (limit === null || (value !== null && !reaches(value, limit))) continue;
      const state = value === null ? "was not measured, against" : `is at ${Number(value.toFixed(4))}, with`;
      return breach("budget", name, `${state} a ${level} limit of ${limit}`, budget[`on_${level}`]);
    }
    return [];
  });
}

function scopeBreaches({ contract, evidence }: Step, { change_scope: scope }: Policy): Breach[] {
  const isForbidden = matcherOf(scope.forbidden_paths);
  const isAllowed = scope.allowed_paths.length > 0 ? matcherOf(scope.allowed_paths) : (): boolean => true;
  const isDependencyFile = matcherOf(scope.dependency_file_patterns.flatMap((name) => [name, `**/${name}`]));
  const isExpected = matcherOf([
    ...contract.expected_artifacts,
    ...scope.allowed_paths.filter((pattern) => isDependencyFile(pattern)),
  ]);
  return [...new Set([...evidence.produced_artifacts, ...evidence.unexpected_artifacts])].flatMap((path) => {
    if (isForbidden(path)) return breach("forbidden-path", path, "is in forbidden_paths", "rollback");
    if (!isAllowed(path))
      return breach("out-of-scope", path, "is outside allowed_paths", scope.unexpected_artifacts);
    if (isDependencyFile(path) && !isExpected(path))
      return breach("out-of-scope", path, "is a dependency file", scope.unexpected_artifacts);
    return [];
  });
}

/** Globs from the top of the repository. One that names a folder covers all that is in it. */
function matcherOf(patterns: string[]): (path: string) => boolean {
  const plain = patterns.map((pattern) => pattern.replace(/^\.?\/+/, "").replace(/\/+$/, "") || ".");
  const globs = plain.flatMap((pattern) => (pattern === "." ? "**" : [pattern, `${pattern}/**`]));
  const matches = picomatch(globs, { dot: true, nonegate: true, flags: "s" });
  // A name such as app/(shop)/[id] is also taken as it stands.
  return (path) => matches(path) || plain.some((pattern) => `${path}/`.startsWith(`${pattern}/`));
}
