import type { CheckRun, Host } from "@bundlebox/core";
import {
  type Check,
  type Contract,
  type Criteria,
  type Draft,
  evaluate,
  type Evaluation,
  type ExecutionEvidence,
  hashOf,
  type Policy,
  readStep,
  type Step,
} from "@bundlebox/lib-verdict";
import { ownRecord } from "./gate-records.ts";

export const NO_REPEAT = "no-repeat";

/**
 * A first failure is worth a retry, however many checks are red, so the margin reaches down to 0. A failure that
 * repeats is a risk, which takes the score below 0: a replan. Extras and thrift buy nothing, so I and C have no weight.
 */
const CRITERIA: Criteria = {
  threshold: 0.9,
  retry_margin: 0.9,
  rollback_risk_threshold: 0.8,
  weights: { acceptance: 1, influence: 0, risk: 2, cost: 0 },
};

interface Terms extends Pick<Draft<Contract>, "id" | "goal" | "budget"> {
  /** Descriptions by id. All must hold. */
  required: Record<string, string>;
  /** Recorded, and not scored. */
  optional?: Record<string, string>;
  policy: Policy | null;
}

interface Trial extends Terms {
  evidence: Partial<ExecutionEvidence>;
  /** The checks as they ran, and the names of whatever else failed. */
  runs: CheckRun[];
  failing?: string[];
  /** The `failure` of each attempt before. */
  seen: string[];
}

export interface StrictResult {
  step: Step;
  evaluation: Evaluation;
  /** The decision if the failure were new. */
  onItsOwn: Evaluation;
  /** Stands for the names of what failed, and not for the words that they failed with. */
  failure: string;
}

/** Decides on an attempt under a contract of our own. */
export function evaluateStrictly(
  host: Host,
  { evidence, runs, failing = [], seen, ...terms }: Trial,
): StrictResult {
  const stepWith = (isNew: boolean, names: string[]): Step =>
    readStep({
      contract: strictContract(terms),
      evidence: {
        ...evidence,
        risks: [ownRecord(host, NO_REPEAT, isNew, names), ...(evidence.risks ?? [])],
      },
      criteria: CRITERIA,
      policy: terms.policy,
    });
  const onItsOwn = evaluate(stepWith(true, []));
  const red = runs.flatMap(({ tests }) => tests ?? []).filter(({ status }) => status === "failed");
  const names = [
    ...new Set([
      ...onItsOwn.unmet,
      ...onItsOwn.breaches.map(({ subject }) => subject),
      ...red.map(({ file, name }) => `${file}: ${name}`),
      ...failing,
    ]),
  ].toSorted();
  const failure = hashOf(names);
  const step = stepWith(onItsOwn.decision === "ACCEPT" || !seen.includes(failure), names);
  return { step, evaluation: evaluate(step), onItsOwn, failure };
}

/** A contract on which nothing that an agent says can count, for its own checks and the policy's alike. */
function strictContract({ required, optional = {}, policy, ...named }: Terms): Draft<Contract> {
  const adopt = ({
    id,
    description,
    collector,
  }: Policy["quality_checks" | "risk_checks"][number]): Draft<Check> => ({
    id,
    description,
    minimum_assurance: policy?.collectors[collector ?? ""]?.type === "evaluator" ? "mixed" : "verified",
    // The policy says what missing evidence leads to.
    on_missing: "accept",
  });
  const others = [...(policy?.acceptance_checks ?? []), ...(policy?.quality_checks ?? [])];
  return {
    ...named,
    acceptance_checks: [
      ...Object.entries(required).map(
        ([id, description]) =>
          ({ id, description, minimum_assurance: "verified", importance: "blocker" }) as const,
      ),
      ...Object.entries(optional).map(([id, description]) => ({ id, description, required: false })),
      ...others
        .filter(({ id }) => !Object.hasOwn(required, id))
        .map((check) => ({ ...adopt(check), required: false })),
    ],
    risk_checks: [
      {
        id: NO_REPEAT,
        description: "Any failure differs from those of the attempts before",
        minimum_assurance: "verified",
        severity: 0.6,
      },
      ...(policy?.risk_checks ?? []).map((check) => ({ ...adopt(check), severity: 0 })),
    ],
  };
}
