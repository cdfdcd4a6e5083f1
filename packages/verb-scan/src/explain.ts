import { type Command, UserError } from "@bundlebox/core";
import { type RecordedFinding, recordedFindings, type Triage, triage } from "@bundlebox/lib-findings";
import { indent, listSome } from "@bundlebox/lib-text";

const input = {
  id: { type: "string", positional: true, required: true, summary: "A finding's id, or the start of it" },
} as const;

const command: Command<typeof input, { finding: RecordedFinding; triage: Triage }> = {
  effect: "read",
  input,

  run({ id }, host) {
    host.ledger.require("readable");
    const matches = recordedFindings(host).filter((finding) => finding.id.startsWith(id.toLowerCase()));
    const [finding, other] = matches;
    if (!finding)
      throw new UserError(`No finding's id starts with "${id}".`, `List them with "${host.bin} findings".`);
    if (other)
      throw new UserError(
        `"${id}" starts several ids.`,
        `Type more of one: ${listSome(matches.map((match) => match.id))}.`,
      );
    return { finding, triage: triage(finding, host.config) };
  },

  render({ finding, triage: { decision, steps } }, view) {
    const { id, title, detector, severity, status, path, line, evidence, fixHint, firstSeen } = finding;
    return [
      `${view.bold(title)}\n${path}:${line}  ${view.dim(`${id}, ${detector}, ${severity}, ${status}, first seen ${firstSeen.slice(0, 10)}`)}`,
      `Evidence\n${indent(evidence)}`,
      fixHint && `Fix\n${indent(fixHint)}`,
      `Triage: ${decision}\n${indent(steps.map((step, at) => `${at + 1}. ${step}`).join("\n"))}`,
    ]
      .filter(Boolean)
      .join("\n\n");
  },
  next: ({ finding, triage: { decision } }) =>
    finding.status === "open" && decision === "promote" ? "compile" : "findings",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    explain: typeof command;
  }
}
