// The integration report. "unavailable" is unmeasured, "None" is an unset budget, and 0 is a measured zero.
import type { Phase } from "@bundlebox/lib-bound";
import { listSome } from "@bundlebox/lib-text";
import type { Metric } from "@bundlebox/lib-verdict";
import { phasesOf } from "../steps.ts";
import { type Attempted, attemptsOf, groupBy, isVerified, stateOf } from "./attempts.ts";
import { eventsOf, type Run } from "./find.ts";
import { replay } from "./replay.ts";

const UNAVAILABLE = "unavailable";
const CONSUMPTION = [
  ["Retries", "retry_count", "max_retries", "attempts"],
  ["Tool calls", "tool_call_count", "max_tool_calls", "tool_calls"],
  ["Tokens", "token_usage", "max_tokens", "tokens"],
  ["Seconds", "runtime_seconds", "max_runtime_seconds", "runtime"],
  ["Dollars", "financial_cost", undefined, "financial_cost"],
] as const;

type Row = (string | number)[];

export function integrationReport(run: Run): string {
  const { run_id, lane, task, metadata, started_at, finished_at, status, incomplete } = run.summary;
  const [active] = eventsOf(run, "policy.activated");
  const note = eventsOf(run, "run_finished").at(-1)?.note;
  const worked = new Map(groupBy(attemptsOf(run), ({ phase }) => phase));
  const planned = new Map(phasesOf(run).map((phase) => [phase.id, phase]));
  const phases = [...new Set([...planned.keys(), ...worked.keys()])];
  return [
    "# Integration report",
    grid(
      ["Run", lane ? `${run_id} (lane ${lane})` : run_id],
      ["Task", task],
      ["Agent", metadata.agent ?? UNAVAILABLE],
      ["Model", metadata.model ?? UNAVAILABLE],
      ["Version", metadata.version ?? UNAVAILABLE],
      ["Policy", active ? `${active.policy_id} ${active.policy_version} (${active.policy_hash})` : "None"],
      ["Started", started_at],
      ["Ended", incomplete ? "incomplete" : `${finished_at}, ${status}${note ? `: ${note}` : ""}`],
    ),
    ...phases.flatMap((id) => phaseSections(id, planned.get(id), worked.get(id) ?? [])),
  ].join("\n\n");
}

function phaseSections(id: string, planned: Phase | undefined, attempts: Attempted[]): string[] {
  const last = attempts.at(-1);
  const heading = `## ${escape(id)}`;
  if (!last) return [heading, `${escape(planned?.goal ?? "")}: planned, and never evaluated.`];
  const { step, gate, checks, started } = last;
  const required = step?.contract.acceptance_checks
    .filter((check) => check.required)
    .map((check) => check.id);
  const gaps = checks
    .filter((check) => !isVerified(check))
    .map(({ check_id, provenance }) => `${check_id} (${provenance})`);
  const replayed = replay(last);
  const revalidated = last.revalidated.at(-1);
  return [
    heading,
    grid(
      ["Phase", started.contract_id],
      ["Goal", planned?.goal || step?.contract.goal || started.description || UNAVAILABLE],
      ["Planned result", required ? `These hold: ${required.join(", ")}` : UNAVAILABLE],
      ["Actual result", `${gate.final_decision}, with assurance ${gate.assurance}`],
    ),
    "### Evidence",
    checks.length > 0
      ? grid(
          ["Check", "Result", "Provenance", "Command", "Collector", "Observed", "Artifact"],
          ...checks.map((check) => [
            check.check_id,
            stateOf(check),
            check.provenance,
            check.source ?? "",
            [check.collector, check.collector_version].filter(Boolean).join(" "),
            check.observed_at ?? UNAVAILABLE,
            check.artifact_hash?.slice(0, 19) ?? UNAVAILABLE,
          ]),
        )
      : "None was collected: the scores were supplied.",
    bullets(
      `Changed: ${step ? listSome(step.evidence.produced_artifacts, 50) || "nothing" : UNAVAILABLE}`,
      `Gaps: ${gaps.join(", ") || (checks.length > 0 ? "none" : "all")}`,
      ...gate.breaches
        .slice(0, 50)
        .map(({ subject, why, forces }) => `Breach: ${subject} ${why}, which forces ${forces}`),
    ),
    "### Consumption",
    grid(
      ["Measure", "Used", "Contract's budget", "Policy's soft limit", "Policy's hard limit"],
      ...CONSUMPTION.map(([label, metric, limit, name]) => {
        const budget = step?.policy?.budgets[name]?.enabled ? step.policy.budgets[name] : undefined;
        const limits = [limit && step?.contract.budget?.[limit], budget?.soft_limit, budget?.hard_limit];
        return [label, usedOf(step?.evidence[metric]), ...limits.map((value) => value ?? "None")];
      }),
    ),
    "### Evaluation",
    ...evaluationTables(last),
    "### Consistency",
    bullets(
      `Replay of the recorded inputs: ${[replayed.verdict, ...replayed.reasons].join("; ")}`,
      `Last revalidation: ${revalidated ? [revalidated.verdict, ...revalidated.reasons].join("; ") : "none"}`,
    ),
    "### Workflow",
    grid(
      ["Attempt", "Contract", "Decision", "Reported (claimed)", "Observed", "Deviation"],
      ...attempts.map(workflowRow),
    ),
  ];
}

function evaluationTables({ completed: { result }, gate }: Attempted): string[] {
  const dimensions = (["acceptance", "influence", "risk", "cost"] as const).map((name) => [
    `${name[0]?.toUpperCase()} (${name})`,
    ...[result.scores[name], result.weights[name], result[`${name}_component`]].map((value) =>
      value.toFixed(4),
    ),
  ]);
  return [
    grid(["Dimension", "Score", "Weight", "Component"], ...dimensions),
    grid(
      ["S", "T", "S - T", "Retry margin", "Rollback risk", "Candidate", "Final", "Action"],
      [
        ...[
          result.score,
          result.threshold,
          result.distance_to_threshold,
          result.retry_margin,
          result.rollback_risk_threshold,
        ].map((value) => value.toFixed(4)),
        gate.candidate_decision,
        gate.final_decision,
        result.next_action,
      ],
    ),
  ];
}

function workflowRow({ started, completed, reported, observed }: Attempted): Row {
  const said = reported.map(({ reported_action }) => reported_action);
  const seen = observed.flatMap(({ observed_action }) => observed_action ?? []);
  const intended = completed.result.next_action;
  const skipped = observed.find(({ observed_action }) => observed_action === null);
  const isAstray =
    said.some((action) => action !== intended) || (seen.length > 0 && !seen.includes(intended));
  const deviation = skipped
    ? `not carried out: ${skipped.note}`
    : isAstray
      ? `${intended} was called for`
      : "";
  const decision = completed.result.decision;
  return [
    started.attempt,
    started.contract_id,
    decision,
    said.join(", ") || "none",
    seen.join(", ") || "none",
    deviation,
  ];
}

function usedOf(metric: Metric | null | undefined): string {
  if (typeof metric?.value !== "number") return UNAVAILABLE;
  return `${Number(metric.value.toFixed(4))} (${metric.provenance})`;
}

function grid(head: Row, ...rows: Row[]): string {
  const line = (cells: Row): string => `| ${cells.map((cell) => escape(String(cell))).join(" | ")} |`;
  return [line(head), `|${" --- |".repeat(head.length)}`, ...rows.map(line)].join("\n");
}

function bullets(...items: string[]): string {
  return items.map((item) => `- ${escape(item)}`).join("\n");
}

function escape(text: string): string {
  return text.replaceAll(/\s+/g, " ").replaceAll(/[\\`*[\]<>|&~]|(?<!\w)_|_(?!\w)/g, "\\$&");
}
