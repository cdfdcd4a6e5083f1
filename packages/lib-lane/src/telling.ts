// What an agent is told besides its brief.
import type { Attempt, Evidence, LaneJob } from "@bundlebox/core";
import { policyCommands } from "@bundlebox/lib-bound";
import { diffBetween } from "@bundlebox/lib-git";
import { describeStep } from "@bundlebox/lib-project";
import { maskDiff, maskSecrets } from "@bundlebox/lib-secrets";
import { clip, fence } from "@bundlebox/lib-text";
import type { Policy } from "@bundlebox/lib-verdict";
import type { Driving } from "./attempt.ts";
import type { Ruling } from "./ruling.ts";
import { sumUsage } from "./usage.ts";
import { whyRed } from "./why-red.ts";

/** The attempt that has just been ruled on. */
export interface Told {
  job: LaneJob;
  attempt: Attempt;
  number: number;
  ruling: Ruling;
  head: string;
  checkpoint: string;
}

const EVIDENCE_TOLD = 10;
const DIFF_LENGTH = 4000;

export function policySection(policy: Policy | null): string {
  if (!policy) return "";
  const scope = policy.change_scope;
  const lines = [
    ["Change only", scope.allowed_paths],
    ["Never change", scope.forbidden_paths],
    ["Leave these dependency files alone, unless they are allowed above", scope.dependency_file_patterns],
    ["Also checked", policyCommands(policy).map(({ argv }) => argv.join(" "))],
  ] as const;
  const said = lines.flatMap(([label, items]) => (items.length > 0 ? `${label}: ${items.join(", ")}` : []));
  return said.length > 0 ? `\n# Policy\n${fence(maskSecrets(said.join("\n")), "text")}\n` : "";
}

/** Only what stands against the lane. */
export function tellEvidence(evidence: Evidence[]): string {
  const against = evidence
    .filter(
      ({ effect, reason }) => (effect === "blocks" && reason !== "flaky") || effect === "needs-approval",
    )
    .map(({ subject, summary, detail = "" }) => `${subject}: ${summary}\n${detail}`.trim());
  const rest = against.length > EVIDENCE_TOLD ? [`and ${against.length - EVIDENCE_TOLD} more`] : [];
  return against.length > 0 ? `${fence([...against.slice(0, EVIDENCE_TOLD), ...rest].join("\n\n"))}\n` : "";
}

export function forRetry(driving: Driving, { job, attempt, number, ruling }: Told): LaneJob {
  const { earlier } = job;
  const isSameConversation = attempt.sessionId !== undefined && attempt.sessionId === earlier?.sessionId;
  const opening =
    ruling.verdict.reason === "no-change"
      ? "Nothing in the working tree has changed, so the task is not done. Make the change."
      : "Your edits are in the working tree, and were not accepted. Mend what fails here, and keep the rest.";
  return {
    ...job,
    earlier: {
      attempts: number,
      sessionId: attempt.sessionId,
      used: sumUsage([(isSameConversation && earlier.used) || [], attempt.used ?? []].flat()),
      recap: recapOf(driving),
      followUp: `# Retry\n${opening}\n${failuresOf(driving, ruling)}`,
    },
  };
}

/** A new conversation, told what failed and given the code around that. */
export async function forReplan(
  driving: Driving,
  { job, number, ruling, head, checkpoint }: Told,
): Promise<LaneJob> {
  const { host } = driving;
  const { lane } = driving.job;
  const failures = failuresOf(driving, ruling);
  const diff = maskDiff(await diffBetween(host, checkpoint, head, ["--unified=2"])).trimEnd();
  const [{ quoteMore }, { openIndex }] = [
    await import("@bundlebox/lib-brief"),
    await import("@bundlebox/lib-index"),
  ];
  const more = await quoteMore(await openIndex(host, lane.base), {
    text: `${lane.title}\n${failures}`,
    files: [...ruling.changes.map(({ path }) => path), ...lane.files],
    budget: host.config.budget.brief_tokens,
    quoted: lane.units.flatMap(({ regions }) => regions),
  });
  const sections = [
    "# Replan\nAn earlier approach failed, and its edits were removed. Find the cause afresh, and take another approach.",
    failures && `What failed:\n${failures}`,
    diff ? `What it had changed:\n${fence(clip(diff, DIFF_LENGTH), "diff")}\n` : "It had changed nothing.\n",
    more,
  ];
  return {
    ...job,
    lane: { ...lane, prompt: [lane.prompt, ...sections].filter(Boolean).join("\n") },
    earlier: { attempts: number, recap: recapOf(driving), followUp: "" },
  };
}

/** What the user has asked since the brief, for an agent that lacks the conversation. */
function recapOf({ job: { earlier } }: Driving): string {
  return [earlier?.recap, earlier?.followUp].filter(Boolean).join("\n");
}

/** With no change, nothing was run again: what failed on the base still does. */
function failuresOf({ onBase }: Driving, { verdict, evidence }: Ruling): string {
  const stillRed = onBase
    .filter(
      ({ check, outcome }) =>
        verdict.reason === "no-change" && check.role === "check" && outcome !== "passed",
    )
    .map((run): Evidence => ({
      effect: "blocks",
      subject: maskSecrets(describeStep(run.check)),
      summary: "still fails",
      detail: whyRed(run),
    }));
  return tellEvidence([...stillRed, ...evidence]);
}
