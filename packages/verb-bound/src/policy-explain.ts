import type { Command } from "@bundlebox/core";
import { maskData } from "@bundlebox/lib-secrets";
import { indent, table } from "@bundlebox/lib-text";
import { type Gate, hashOf, type Policy } from "@bundlebox/lib-verdict";
import { POLICY_INPUT, readPolicyFile } from "./policy-input.ts";

const command: Command<typeof POLICY_INPUT, Policy & { hash: string }> = {
  effect: "read",
  input: POLICY_INPUT,

  async run({ file }, host) {
    const policy = await readPolicyFile(host, file);
    return { ...maskData(policy), hash: hashOf(policy) };
  },

  render(policy, view) {
    const sourceOf = ({ collector }: Pick<Gate, "collector">): string => {
      const settings = policy.collectors[collector ?? ""];
      return settings
        ? `${settings.type}${settings.command ? `: ${settings.command.join(" ")}` : ""}`
        : "no collector";
    };
    const gateRow = (gate: Gate): string[] => [gate.id, sourceOf(gate), consequencesOf(gate)];
    const sections: [string, string[][]][] = [
      ["Acceptance gates", policy.acceptance_checks.map(gateRow)],
      ["Risk gates", policy.risk_checks.map(gateRow)],
      [
        "Quality checks, which weigh on the score",
        policy.quality_checks.map((check) => [
          check.id,
          sourceOf(check),
          check.weight === null ? `importance ${check.importance}` : `weight ${check.weight}`,
        ]),
      ],
      ["Budgets, which an unmeasured value breaches", budgetRows(policy)],
      ["Scope", scopeRows(policy)],
    ];
    return [
      `${view.bold(`${policy.policy.id} ${policy.policy.version}`)}  ${view.dim(policy.hash)}`,
      ...sections.flatMap(([title, rows]) => (rows.length > 0 ? `${title}\n${indent(table(rows))}` : [])),
    ].join("\n\n");
  },
};

function consequencesOf(gate: Gate): string {
  if (!gate.required) return "advisory";
  const takes = [
    gate.accepted_provenance?.join(" or "),
    gate.minimum_assurance && `at least ${gate.minimum_assurance}`,
  ];
  const rules = [`failed: ${gate.on_failure}`, `missing: ${gate.on_missing}`, `claimed: ${gate.on_claimed}`];
  return [...rules, ...takes.flatMap((text) => (text ? `takes ${text}` : []))].join("; ");
}

function budgetRows({ budgets }: Policy): string[][] {
  return Object.entries(budgets).map(([name, budget]) => {
    const limits = (["soft", "hard"] as const).flatMap((level) =>
      budget[`${level}_limit`] === null ? [] : `from ${budget[`${level}_limit`]}: ${budget[`on_${level}`]}`,
    );
    return [name, budget.enabled ? limits.join("; ") || "no limit" : "off"];
  });
}

function scopeRows({ change_scope: scope, approvals }: Policy): string[][] {
  const rows = [
    ["forbidden", scope.forbidden_paths, "a change: rollback"],
    ["allowed", scope.allowed_paths, `a change elsewhere: ${scope.unexpected_artifacts}`],
    [
      "dependency files",
      scope.dependency_file_patterns,
      `a change, unless allowed by name: ${scope.unexpected_artifacts}`,
    ],
  ] as const;
  return [
    ...rows.flatMap(([label, paths, rule]) => (paths.length > 0 ? [[label, paths.join(", "), rule]] : [])),
    ...(approvals.require_rollback_availability
      ? [["rollback", "must be available", "otherwise: replan"]]
      : []),
  ];
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bound policy explain": typeof command;
  }
}
