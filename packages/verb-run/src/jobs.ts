import type { Host, LaneJob, Plan } from "@bundlebox/core";
import { budgetOf, laneOf, type LaneRecord, type RunPlan, userChecks } from "@bundlebox/lib-lane";
import { fence } from "@bundlebox/lib-text";

type Choices = Pick<RunPlan, "agent" | "model" | "followUp">;

export function jobFor(
  host: Host,
  plan: Plan,
  record: LaneRecord,
  { agent, model, followUp }: Choices,
): Omit<LaneJob, "tag"> {
  const last = record.attempts.at(-1);
  const earlier = (last || followUp) && {
    attempts: record.attempts.length,
    sessionId: last?.agent === agent ? last.sessionId : undefined,
    followUp: followUpText(record, followUp),
  };
  const lane = laneOf(plan, record, userChecks(followUp?.checks ?? []));
  return { runId: plan.runId, root: plan.root, lane, agent, model, budget: budgetOf(host), earlier };
}

function followUpText({ verdict, evidence }: LaneRecord, followUp: Choices["followUp"]): string {
  if (!followUp)
    return "# Going on\nThe last attempt was interrupted. Its edits are in the working tree. Finish the task.\n";
  const against = evidence
    .filter(({ effect }) => effect === "blocks" || effect === "needs-approval")
    .slice(0, 10)
    .map(({ subject, summary, detail = "" }) => `${subject}: ${summary}\n${detail}`.trim());
  const sections = [
    `# Going on\nThe earlier work is in the working tree. Its verdict: ${verdict?.status}${verdict?.reason ? ` (${verdict.reason})` : ""}.`,
    against.length > 0 && fence(against.join("\n\n")),
    `# Feedback\n${fence(followUp.feedback, "text")}`,
    followUp.checks.length > 0 && `# Further checks\n${fence(followUp.checks.join("\n"), "sh")}`,
  ];
  return `${sections.filter(Boolean).join("\n")}\n`;
}
