import type { View } from "@bundlebox/core";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { count, indent, table } from "@bundlebox/lib-text";
import type { GearPlan } from "./plan.ts";
import type { GearReport } from "./turn.ts";

export function spendingIn({ stages }: GearPlan): string[] {
  return stages.flatMap(({ effect, verb }) => (effect === "spend" ? `"${verb}"` : []));
}

export function renderPlan(plan: GearPlan, view: View): string {
  const rows = plan.stages.map(({ gear, line, effect, when, optional }) => [
    view.dim(gear),
    effect === "spend" ? view.warn(effect) : (effect ?? "absent"),
    maskSecrets(line) + view.dim(`${when ? `  when ${when}` : ""}${optional ? "  (optional)" : ""}`),
  ]);
  const spending = spendingIn(plan);
  const warning =
    spending.length > 0
      ? view.warn(`The gear ${plan.gear} can spend: ${spending.join(", ")} starts a model.`)
      : `The gear ${plan.gear} starts no model.`;
  return rows.length > 0 ? `${table(rows)}\n\n${warning}` : `The gear ${plan.gear} has no stages.`;
}

export function renderReport({ gear, status, stages }: GearReport, view: View): string {
  const paint = { ran: view.good, skipped: view.dim, blocked: view.warn, failed: view.bad };
  const rows = stages.map((stage) => [
    paint[stage.status](stage.status),
    maskSecrets(stage.line),
    `${stage.status === "failed" && stage.optional ? "(optional) " : ""}${stage.why ?? view.dim(`${stage.seconds.toFixed(1)} s`)}`,
  ]);
  const outputs = stages.flatMap(({ name, output }) =>
    output ? `${view.bold(name)}\n${indent(output)}` : [],
  );
  const ran = stages.filter((stage) => stage.status === "ran").length;
  const ending =
    status === "passed"
      ? `${gear}: ${ran} of ${count(stages.length, "stage")} ran.`
      : `${gear}: ${view.bad(status)}. The next run resumes there.`;
  return [...outputs, table(rows), ending].filter(Boolean).join("\n\n");
}
