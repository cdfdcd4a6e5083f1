import { readScored } from "./read.ts";
import type { Consequence, Criteria, Decision, Draft, NextAction, Scores, Scoring } from "./types.ts";

/** Without it, binary rounding would decide: 0.8 - 0.7 is more than 0.1. */
const TIE = 1e-9;
const BY_HARSHNESS: readonly Decision[] = ["ACCEPT", "RETRY", "REPLAN", "ROLLBACK"];

/** Decides on four scores that the caller has already made. */
export function score(input: Draft<{ scores: Scores; criteria: Criteria & { weight: number } }>): Scoring {
  const { scores, criteria } = readScored(input);
  return weigh(scores, criteria);
}

/** The formula: S = wA·A + wI·I − wR·R − wC·C, against the threshold. */
export function weigh(scores: Scores, criteria: Criteria): Scoring {
  const { weights, threshold } = criteria;
  const part = (key: keyof Scores): number => weights[key] * scores[key];
  const total = part("acceptance") + part("influence") - part("risk") - part("cost");

  let decision: Decision = "REPLAN";
  if (reaches(scores.risk, criteria.rollback_risk_threshold)) decision = "ROLLBACK";
  else if (reaches(total, threshold)) decision = "ACCEPT";
  else if (reaches(criteria.retry_margin, threshold - total)) decision = "RETRY";
  return {
    scores,
    ...criteria,
    weight: weights.acceptance,
    acceptance_component: part("acceptance"),
    influence_component: part("influence"),
    risk_component: part("risk"),
    cost_component: part("cost"),
    score: total,
    distance_to_threshold: total - threshold,
    decision,
    next_action: actionOf(decision),
  };
}

export function reaches(value: number, limit: number): boolean {
  return value >= limit - TIE;
}

export function actionOf(decision: Decision): NextAction {
  return decision === "ACCEPT" ? "continue" : (decision.toLowerCase() as NextAction);
}

export function decisionOf(consequence: Consequence): Decision {
  return consequence.toUpperCase() as Decision;
}

export function harshest(decisions: Decision[]): Decision {
  return BY_HARSHNESS.findLast((decision) => decisions.includes(decision)) ?? "ACCEPT";
}
