import type { Command } from "@bundlebox/core";
import {
  findingStartingWith,
  openTriage,
  placeOf,
  type RecordedFinding,
  type Triage,
} from "@bundlebox/lib-findings";
import { indent } from "@bundlebox/lib-text";
import { framesOf } from "./frames.ts";

const input = {
  id: { type: "string", positional: true, required: true, summary: "A finding's id, or the start of it" },
} as const;

const command: Command<typeof input, { finding: RecordedFinding; frame?: string; triage: Triage }> = {
  effect: "read",
  input,

  run({ id }, host) {
    const finding = findingStartingWith(host, id);
    const frame = finding.status === "resolved" ? undefined : framesOf(host, [finding])[finding.id];
    return { finding, frame, triage: openTriage(host)(finding) };
  },

  render({ finding, frame, triage: { decision, steps } }, view) {
    const { id, title, detector, severity, status, evidence, fixHint, firstSeen, dismissal } = finding;
    return [
      `${view.bold(title)}\n${placeOf(finding)}  ${view.dim(`${id}, ${detector}, ${severity}, ${status}, first seen ${firstSeen.slice(0, 10)}`)}`,
      frame && indent(frame),
      `Evidence\n${indent(evidence)}`,
      fixHint && `Fix\n${indent(fixHint)}`,
      status === "dismissed" && `Dismissed (${dismissal?.by})\n${indent(dismissal?.reason ?? "")}`,
      `Triage: ${decision}\n${indent(steps.map((step, at) => `${at + 1}. ${step}`).join("\n"))}`,
    ]
      .filter(Boolean)
      .join("\n\n");
  },
  next: ({ finding, triage: { decision } }) =>
    ({ promote: "compile", fix: `fix --id ${finding.id}`, hold: "findings" })[decision],
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    explain: typeof command;
  }
}
