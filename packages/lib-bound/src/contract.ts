import type { Check, Contract, Criteria, Draft, Policy } from "@bundlebox/lib-verdict";

/**
 * A first failure is worth a retry, however many checks are red, so the margin reaches down to 0. A failure that
 * repeats is a risk, which takes the score below 0: a replan. Extras and thrift buy nothing, so I and C have no weight.
 */
export const CRITERIA: Criteria = {
  threshold: 0.9,
  retry_margin: 0.9,
  rollback_risk_threshold: 0.8,
  weights: { acceptance: 1, influence: 0, risk: 2, cost: 0 },
};

interface Terms extends Pick<Draft<Contract>, "id" | "goal" | "budget"> {
  /** Descriptions by id. All must hold. */
  required: Record<string, string>;
  policy: Policy | null;
}

/** A contract on which nothing that an agent says can count, for its own checks and the policy's alike. */
export function strictContract({ required, policy, ...named }: Terms): Draft<Contract> {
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
      ...others
        .filter(({ id }) => !Object.hasOwn(required, id))
        .map((check) => ({ ...adopt(check), required: false })),
    ],
    risk_checks: [
      {
        id: "new-failure",
        description: "Any failure differs from that of the attempt before",
        minimum_assurance: "verified",
        severity: 0.5,
      },
      ...(policy?.risk_checks ?? []).map((check) => ({ ...adopt(check), severity: 0 })),
    ],
  };
}
