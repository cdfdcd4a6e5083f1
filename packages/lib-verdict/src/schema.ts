import { suggest } from "@bundlebox/core";
import * as z from "zod/mini";

function fields<Shape extends z.core.$ZodLooseShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `has no field "${issue.keys[0]}". ${suggest(issue.keys[0] ?? "", Object.keys(shape))}`
        : undefined,
  });
}

/** In YAML, a key with nothing after it is null. */
function or<Data>(schema: z.ZodMiniType<Data>, fallback: unknown): z.ZodMiniType<Data> {
  return z.pipe(
    z.pipe(
      z.optional(z.unknown()),
      z.transform((value) => value ?? fallback),
    ),
    schema as z.ZodMiniType<Data, unknown>,
  );
}

const orNull = <Data>(schema: z.ZodMiniType<Data>): z.ZodMiniType<Data | null> =>
  or(z.nullable(schema), null);
const listOf = <Data>(schema: z.ZodMiniType<Data>): z.ZodMiniType<Data[]> => or(z.array(schema), []);
const filled = <Data>(schema: z.ZodMiniType<Data>): z.ZodMiniType<Data[]> =>
  z.array(schema).check(z.minLength(1, "is empty"));

const name = z.string().check(z.minLength(1, "is empty"));
const amount = z.number().check(z.gte(0));
const share = z.number().check(z.gte(0), z.lte(1));
const signedShare = z.number().check(z.gte(-1), z.lte(1));
const note = z.nullish(z.string());
const consequence = z.enum(["accept", "retry", "replan", "rollback"]);
const provenance = z.enum([
  "observed",
  "verified",
  "attested",
  "evaluated",
  "claimed",
  "defaulted",
  "missing",
]);

const weights = fields({
  acceptance: or(amount, 1),
  influence: or(amount, 1),
  risk: or(amount, 1),
  cost: or(amount, 1),
});

const criteria = z.pipe(
  fields({
    threshold: amount,
    retry_margin: or(amount, 0.1),
    rollback_risk_threshold: or(share, 0.8),
    weights: or(weights, {}),
    weight: orNull(amount),
  }).check(
    z.refine(
      ({ weight, weights: given }) =>
        weight === null || weight === 1 || Object.values(given).every((value) => value === 1),
      'has both "weight" and "weights"',
    ),
  ),
  z.transform(({ weight, ...rest }) =>
    weight === null || weight === 1 ? rest : { ...rest, weights: { ...rest.weights, acceptance: weight } },
  ),
);

const described = {
  id: name,
  description: or(z.string(), ""),
  accepted_provenance: orNull(filled(provenance)),
  weight: orNull(amount),
};

const check = {
  ...described,
  minimum_assurance: orNull(z.enum(["insufficient", "claimed", "mixed", "verified"])),
  on_missing: or(consequence, "retry"),
  on_claimed: or(consequence, "retry"),
  importance: orNull(z.enum(["blocker", "high", "medium", "low", "ignore"])),
};

const contract = fields({
  id: name,
  description: or(z.string(), ""),
  goal: or(z.string(), ""),
  acceptance_checks: filled(fields({ ...check, required: or(z.boolean(), true) })),
  risk_checks: listOf(fields({ ...check, severity: share, decision_critical: or(z.boolean(), false) })),
  expected_artifacts: listOf(name),
  budget: orNull(
    fields({
      max_retries: orNull(amount),
      max_tool_calls: orNull(amount),
      max_tokens: orNull(amount),
      max_runtime_seconds: orNull(amount),
    }),
  ),
});

const checkEvidence = fields({
  check_id: name,
  passed: orNull(z.boolean()),
  provenance: or(provenance, "missing"),
  status: z.nullish(z.enum(["passed", "failed", "missing", "invalid", "stale", "unverified"])),
  source: note,
  details: note,
  collector: note,
  collector_version: note,
  observed_at: z.nullish(z.iso.datetime({ offset: true, error: "must be a time with its zone" })),
  artifact_hash: note,
  raw_artifact_ref: note,
});

const metric = orNull(
  z.pipe(
    z.transform((value): unknown => (typeof value === "number" ? { value } : value)),
    fields({ value: orNull(amount), provenance: or(provenance, "missing"), source: note, collector: note }),
  ),
);

const evidence = fields({
  acceptance: listOf(checkEvidence),
  risks: listOf(checkEvidence),
  produced_artifacts: listOf(z.string()),
  unexpected_artifacts: listOf(z.string()),
  rollback_available: orNull(z.boolean()),
  retry_count: metric,
  tool_call_count: metric,
  token_usage: metric,
  runtime_seconds: metric,
  financial_cost: metric,
});

const gate = fields({
  ...check,
  required: or(z.boolean(), true),
  on_failure: or(consequence, "retry"),
  collector: orNull(name),
});

const budget = z.optional(
  fields({
    soft_limit: orNull(amount),
    hard_limit: orNull(amount),
    on_soft: or(consequence, "retry"),
    on_hard: or(consequence, "replan"),
    enabled: or(z.boolean(), true),
  }),
);

const collector = fields({
  type: or(name, "command"),
  command: orNull(
    z
      .array(z.string(), {
        error: 'must be a list of words, such as ["npm", "test"], since no shell runs it',
      })
      .check(z.minLength(1, "is empty")),
  ),
  success_exit_codes: or(filled(z.int()), [0]),
  timeout_seconds: or(z.number().check(z.gt(0)), 30),
  cwd: or(name, "."),
  env_allowlist: orNull(z.array(name)),
  options: or(z.record(z.string(), z.unknown()), {}),
});

export const POLICY = fields({
  schema_version: or(z.literal("1.0"), "1.0"),
  policy: fields({ id: name, version: name }),
  collectors: or(z.record(z.string(), collector), {}),
  acceptance_checks: listOf(gate),
  risk_checks: listOf(gate),
  quality_checks: listOf(
    fields({
      ...described,
      importance: or(z.enum(["high", "medium", "low", "ignore"]), "medium"),
      collector: orNull(name),
    }),
  ),
  budgets: or(
    fields({ attempts: budget, tool_calls: budget, tokens: budget, runtime: budget, financial_cost: budget }),
    {},
  ),
  change_scope: or(
    fields({
      allowed_paths: listOf(name),
      forbidden_paths: listOf(name),
      dependency_file_patterns: listOf(name),
      unexpected_artifacts: or(consequence, "rollback"),
    }),
    {},
  ),
  approvals: or(fields({ require_rollback_availability: or(z.boolean(), false) }), {}),
}).check((context) => {
  const seen = new Set<string>();
  const { value, issues } = context;
  for (const list of ["acceptance_checks", "risk_checks", "quality_checks"] as const) {
    for (const [at, { id, collector: wanted }] of value[list].entries()) {
      const refuse = (key: string, message: string): void =>
        void issues.push({ code: "custom", input: value, path: [list, at, key], message });
      if (seen.has(id)) refuse("id", `"${id}" is used twice`);
      seen.add(id);
      if (wanted !== null && !Object.hasOwn(value.collectors, wanted))
        refuse("collector", `is not under "collectors". ${suggest(wanted, Object.keys(value.collectors))}`);
    }
  }
});

export const SCORED = fields({
  scores: fields({ acceptance: share, influence: signedShare, risk: share, cost: share }),
  criteria,
});

export const STEP = fields({
  contract,
  evidence: or(evidence, {}),
  criteria,
  policy: orNull(POLICY),
  influence: orNull(signedShare),
});
