// A, I, R and C, from a step's evidence.
import { holds, isIndependent, measured, provenanceOf, recordsOf } from "./records.ts";
import type { Check, Evaluation, Importance, MetricName, Step, StepBudget } from "./types.ts";

const WEIGHTS: Record<Importance, number> = { blocker: 1, high: 1, medium: 0.5, low: 0.25, ignore: 0 };
const SIGNALS = ["coverage", "lint-clean", "tests-added", "typecheck-clean"];
const METRICS: Record<keyof StepBudget, MetricName> = {
  max_retries: "retry_count",
  max_tool_calls: "tool_call_count",
  max_tokens: "token_usage",
  max_runtime_seconds: "runtime_seconds",
};

interface Term {
  id: string;
  weight: number;
  isMet: boolean;
}

export function dimensionsOf(step: Step): Pick<Evaluation, "scores" | "effective_weights" | "unmet"> {
  const { contract, evidence } = step;
  const terms = acceptanceTerms(step);
  const total = sum(terms.map(({ weight }) => weight));
  const met = sum(terms.map(({ weight, isMet }) => (isMet ? weight : 0)));
  const violated = contract.risk_checks.filter((check) => !holds(recordsOf(check, evidence.risks)));
  const risk = sum([
    ...violated.map(({ severity }) => severity),
    Number(evidence.unexpected_artifacts.length > 0),
    Number(evidence.rollback_available === false),
  ]);
  return {
    scores: {
      acceptance: total > 0 ? met / total : 0,
      influence: step.influence ?? influenceOf(step),
      risk: Math.min(1, risk),
      cost: costOf(step),
    },
    effective_weights: Object.fromEntries(terms.map(({ id, weight }) => [id, weight])),
    unmet: [...terms.filter(({ isMet }) => !isMet), ...violated].map(({ id }) => id),
  };
}

function acceptanceTerms({ contract, evidence, policy }: Step): Term[] {
  const termOf = (check: Pick<Check, "id" | "weight" | "importance">): Term => ({
    id: check.id,
    weight: check.weight ?? WEIGHTS[check.importance ?? "high"],
    isMet: holds(recordsOf(check, evidence.acceptance)),
  });
  const required = contract.acceptance_checks.filter((check) => check.required).map(termOf);
  if (!policy) return required;

  const gates = policy.acceptance_checks.map((gate) => ({ ...termOf(gate), weight: 1 }));
  const signals = policy.quality_checks.map((check) => {
    const term = termOf(check);
    const { isAccepted } = provenanceOf(check, recordsOf(check, evidence.acceptance));
    return { ...term, isMet: term.isMet && isAccepted };
  });
  return [...required, ...gates, ...signals].filter(
    ({ id }, at, all) => all.findIndex((term) => term.id === id) === at,
  );
}

/** Each signal counts once, if it was declared and someone other than the agent saw it. */
function influenceOf({ contract, evidence, policy }: Step): number {
  const declared = [contract.acceptance_checks, policy?.acceptance_checks, policy?.quality_checks].flat();
  const earned = SIGNALS.filter((id) => {
    const records = recordsOf({ id }, evidence.acceptance);
    const isSeen = records.some(({ provenance }) => isIndependent(provenance));
    return declared.some((check) => check?.id === id) && holds(records) && isSeen;
  });
  return earned.length / SIGNALS.length;
}

function costOf({ contract: { budget }, evidence }: Step): number {
  const terms = (Object.keys(METRICS) as (keyof StepBudget)[]).flatMap((key) => {
    const [limit, value] = [budget?.[key] ?? null, measured(evidence[METRICS[key]])];
    if (limit === null) return [];
    if (value === null) return 1;
    return value === 0 ? 0 : Math.min(1, value / limit);
  });
  return terms.length > 0 ? sum(terms) / terms.length : 0;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
