import type { Evidence, Usage, View } from "@bundlebox/core";
import { describeStep } from "@bundlebox/lib-project";
import { clip, count, indent, listSome, number, table } from "@bundlebox/lib-text";
import type { LaneReport, RunPlan, RunReport } from "./report.ts";
import { sumUsage } from "./usage.ts";

const EVIDENCE_SHOWN = 8;

const REASONS: Record<string, string> = {
  "no-change": "The agent changed nothing. Say more exactly what you want, or check what it said below.",
  "no-regression":
    "The checks pass, but nothing went from red to green. That is all a refactor can show; a fix needs a test or a --check that fails without it.",
  "tests-changed":
    "Existing tests, or what runs them, were changed. Read the change below, and approve it if it is right.",
  "no-gate":
    "No working check covers this change. Name one with finish --check, or set kernel.gates for later runs.",
  flaky: "A check gave two answers on the same code, so it shows neither a fault nor a proof.",
  "rolled-back": "The work broke the policy, so the branch is back at its checkpoint.",
  timeout:
    "The agent ran out of time and was stopped. Its work is kept; raise lanes.timeout_s to give it more.",
  flood:
    "The agent printed more than 256 MiB and was stopped. Its work is kept; look in its log for what it repeats.",
  "agent-error": "The agent stopped with an error. Run it by hand to check its login and its limits.",
  interrupted: "Any work so far is on the branch.",
  killed: "The process that ran it died. Any work so far is on the branch.",
  detached: "It is still with the workers, and nothing here is following it.",
  lost: "The workers did not see it to its end. Any work so far is on the branch.",
  "not-started": "The run stopped before this lane began.",
};

export function renderStatus({ status, reason }: Pick<LaneReport, "status" | "reason">, view: View): string {
  const paint = status === "proven" ? view.good : status === "failed" ? view.bad : view.warn;
  return paint(reason && reason !== status ? `${status} (${reason})` : status);
}

export function renderUsage({ input, cacheRead, cacheWrite, output }: Usage): string {
  return `${number(input)} input, ${number(cacheRead)} cache read, ${number(cacheWrite)} cache write, ${number(output)} output tokens (measured)`;
}

export function renderRunReport({ lanes, error }: RunReport, view: View): string {
  const sections = lanes
    .filter(({ reason }) => !error || reason !== "setup")
    .map((lane) => renderLane(lane, view));
  const usages = lanes.flatMap(({ used }) => used ?? []);
  if (lanes.length > 1 && !error) {
    const proven = lanes.filter(({ status }) => status === "proven").length;
    const bill = usages.length === lanes.length ? `; ${renderUsage(sumUsage(usages))}` : "";
    sections.push(`${proven} of ${count(lanes.length, "lane")} proven${bill}`);
  }
  if (error) sections.push(`${view.bad("The run stopped:")} ${error.message}\n${error.fix}`);
  return sections.join("\n\n");
}

function renderLane(lane: LaneReport, view: View): string {
  const rows = (["blocks", "needs-approval", "proves", "holds", "note"] as const).flatMap((effect) => {
    const items = lane.evidence.filter((item) => item.effect === effect);
    const shown = items.slice(0, EVIDENCE_SHOWN).map((item) => [effect, renderEvidence(item, view)]);
    return items.length > EVIDENCE_SHOWN
      ? [...shown, [effect, `and ${items.length - EVIDENCE_SHOWN} more (see --json)`]]
      : shown;
  });
  const saidMatters = lane.evidence.every(({ effect }) => effect === "note") || lane.reason === "agent-error";
  if (saidMatters && (lane.agentSaid || lane.agentExitCode)) {
    rows.push([
      "agent",
      `${lane.agentExitCode ? `exited with ${lane.agentExitCode}. ` : ""}${clip(lane.agentSaid ?? "", 600)}`,
    ]);
  }
  const { decisions } = lane;
  if (decisions.length > 1 || decisions.some(({ decision }) => decision !== "ACCEPT"))
    rows.push(["decided", decisions.map(renderDecision).join("\n")]);
  if (lane.worker) rows.push(["worker", lane.worker]);
  if (lane.head) rows.push(["branch", lane.branch]);
  if (lane.attempts > 0) {
    const cost = lane.costUsd === null ? "" : `; $${lane.costUsd.toFixed(4)} by the agent's own prices`;
    rows.push(["bill", lane.used ? renderUsage(lane.used) + cost : "unknown: the agent reported no usage"]);
  }
  const why =
    REASONS[lane.reason === "no-change" && lane.agentExitCode ? "agent-error" : (lane.reason ?? "")];
  const heading = `${view.bold(lane.id)}  ${renderStatus(lane, view)}  ${lane.title}`;
  return [
    heading,
    why && indent(why),
    indent(table(rows.map(([label = "", text = ""]) => [view.dim(label), text]))),
  ]
    .filter(Boolean)
    .join("\n");
}

function renderDecision({ attempt, decision, isCarriedOut, note }: LaneReport["decisions"][number]): string {
  return `attempt ${attempt}: ${decision}${isCarriedOut ? "" : ", not carried out"}${note ? `: ${note}` : ""}`;
}

function renderEvidence({ subject, summary, detail }: Evidence, view: View): string {
  return `${subject}: ${summary}${detail ? `\n${indent(detail).split("\n").map(view.dim).join("\n")}` : ""}`;
}

export function renderRunPlan(plan: RunPlan, view: View): string {
  const heading = table([
    [view.dim("agent"), plan.model ? `${plan.agent} (${plan.model})` : plan.agent],
    ...(plan.remote ? [[view.dim("runs on"), plan.remote]] : []),
    [view.dim("billing"), plan.billing],
    [view.dim("attempts"), plan.maxAttempts === 1 ? "1 a lane" : `up to ${plan.maxAttempts} a lane`],
    ...(plan.policy ? [[view.dim("policy"), [plan.policy.id, ...plan.policy.commands].join("\n")]] : []),
    ...(plan.passEnv.length > 0 ? [[view.dim("passes"), plan.passEnv.join(", ")]] : []),
  ]);
  const lanes = plan.lanes.map((lane) => {
    const rows = [
      ["branch", plan.remote ? lane.branch : `${lane.branch}, in ${lane.worktree}`],
      ["files", listSome(lane.files)],
      ["copies", lane.seed.join(", ")],
      ...lane.install.map((step) => ["install", describeStep(step)]),
      ...lane.checks.map((check) => [check.role, describeStep(check)]),
      ["prompt", `${lane.promptFile} (about ${count(lane.promptTokens, "token")})`],
      ["command", plan.remote ? "" : lane.command],
    ].flatMap(([label = "", text]) => (text ? [[view.dim(label), text]] : []));
    return `${view.bold(lane.id)}  ${plan.lanes.length > 1 ? `wave ${lane.wave}  ` : ""}${lane.title}\n${indent(table(rows))}`;
  });
  const warnings = [
    ...(plan.leftOut.length > 0
      ? [`Uncommitted changes are left out of the lanes: ${listSome(plan.leftOut)}.`]
      : []),
    ...plan.warnings,
    ...(plan.missing ? [`${plan.missing.message} ${plan.missing.fix}`] : []),
  ].map((text) => `${view.warn("warning:")} ${text}`);
  const title = `Run ${view.bold(plan.runId)}: ${count(plan.lanes.length, "lane")} from ${plan.base.slice(0, 8)}`;
  return [`${title}\n${indent(heading)}`, ...lanes, warnings.join("\n")].filter(Boolean).join("\n\n");
}
