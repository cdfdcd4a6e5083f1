import { type Command, type Finding, UserError } from "@bundlebox/core";
import { findingStartingWith, recordDismissal } from "@bundlebox/lib-findings";
import { maskSecrets } from "@bundlebox/lib-secrets";

const input = {
  ids: { type: "list", positional: true, required: true, summary: "Findings' ids, or the start of each" },
  reason: { type: "string", summary: "Why they are not worth acting on" },
  undo: { type: "boolean", default: false, summary: "Open them again" },
} as const;

const command: Command<typeof input, { findings: Finding[] }> = {
  effect: "read",
  input,

  run({ ids, reason = "", undo }, host) {
    if (!undo && !reason.trim())
      throw new UserError("A dismissal needs a reason.", 'Add --reason "why it is fine".');
    host.ledger.require("writable");
    const findings = ids.map((start) => findingStartingWith(host, start));
    const inFile =
      undo && findings.find(({ status, dismissal }) => status === "dismissed" && dismissal?.by !== "user");
    if (inFile)
      throw new UserError(
        `${inFile.id} is dismissed by a ${inFile.dismissal?.by}.`,
        "Remove it there, and scan again.",
      );
    for (const { id } of findings) recordDismissal(host, id, undo ? null : maskSecrets(reason.trim()));
    return { findings: findings.map(({ id }) => findingStartingWith(host, id)) };
  },

  render: ({ findings }, view) =>
    findings.map(({ id, status, title }) => `${view.dim(id)} is ${status}: ${title}`).join("\n"),
  next: () => "findings",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "findings dismiss": typeof command;
  }
}
