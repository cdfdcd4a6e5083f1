import type { Host, LaneJob, Plan } from "@bundlebox/core";
import { checksSection } from "@bundlebox/lib-brief";
import { userChecks } from "@bundlebox/lib-project";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { fence } from "@bundlebox/lib-text";
import { courseOf } from "./course.ts";
import { judgingOf, laneOf } from "./find.ts";
import type { LaneRecord } from "./records.ts";
import type { RunPlan } from "./report.ts";
import { budgetOf } from "./settings.ts";
import { tellEvidence } from "./telling.ts";
import { sumUsage } from "./usage.ts";

type Choices = Pick<RunPlan, "agent" | "model" | "followUp">;

export function jobFor(
  host: Host,
  plan: Pick<Plan, "runId" | "root" | "lanes">,
  record: LaneRecord,
  { agent, model, followUp }: Choices,
): Omit<LaneJob, "tag"> {
  const added = userChecks(followUp?.checks ?? [], host);
  const lane = laneOf(plan, record, added);
  const course = courseOf(host, record, followUp !== undefined);
  const job = { runId: plan.runId, root: plan.root, lane, agent, model, budget: budgetOf(host), course };
  const { attempts, feedback } = record;
  const last = attempts.at(-1);
  if (!last && !followUp && feedback.length === 0) return job;

  const told = feedback.flatMap(({ text, forAttempt }) => (forAttempt <= attempts.length ? text : []));
  const untold = [
    ...feedback.slice(told.length).map(({ text }) => text),
    ...(followUp ? [followUp.feedback] : []),
  ];
  // An attempt that ran to its end is not paid for again because its judging was cut short.
  const isAttemptOver = last?.ended !== undefined && last.ended !== "interrupted";
  if (isAttemptOver && untold.length === 0) return { ...job, judgeOnly: judgingOf(record) };

  const checks = maskSecrets(checksSection(lane.checks));
  const sections = [
    `# Going on\n${standingOf(record)}`,
    ...[...new Set(untold)].map(feedbackSection),
    !lane.prompt.includes(checks) && checks,
  ];
  const earlier = {
    attempts: attempts.length,
    sessionId: last?.agent === agent ? last.sessionId : undefined,
    used: sumUsage(attempts.flatMap(({ sessionId, used }) => (sessionId === last?.sessionId && used) || [])),
    recap: told.map(feedbackSection).join("\n"),
    followUp: sections.filter(Boolean).join("\n"),
  };
  return { ...job, earlier };
}

function feedbackSection(text: string): string {
  return `# Feedback\n${fence(text, "text")}\n`;
}

function standingOf({ verdict, evidence }: LaneRecord): string {
  if (!verdict || verdict.status === "interrupted")
    return "The work was interrupted. Any edits so far are in the working tree. Finish the task.\n";
  const reason = verdict.reason ? ` (${verdict.reason})` : "";
  const place = verdict.reason === "rolled-back" ? "was removed" : "is in the working tree";
  return `The earlier work ${place}. Its verdict: ${verdict.status}${reason}.\n${tellEvidence(evidence)}`;
}
