import { randomBytes } from "node:crypto";
import { type Command, type Host, messageOf, UserError } from "@bundlebox/core";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { indent, table } from "@bundlebox/lib-text";
import { type Approval, removeApproval, saveApproval } from "./gates/approvals.ts";
import { bind } from "./gates/binding.ts";
import { currentTerms, requirePipefail } from "./gates/execute.ts";
import { FILE_INPUT, locateFile } from "./gates/file.ts";
import { isUnfilled, PLACEHOLDER } from "./gates/lint.ts";
import { saveReceipt } from "./gates/receipts.ts";
import { STATUS_OUTCOME } from "./gates/report.ts";
import { claimOf, type GatesStatus, openSheet, type Sheet, statusOf } from "./gates/standing.ts";
import { UNMET, verify } from "./gates/verify.ts";

const input = {
  ...FILE_INPUT,
  revoke: { type: "boolean", default: false, summary: "Withdraw the approval, and run nothing" },
} as const;

const command: Command<typeof input, GatesStatus> = {
  effect: "exec",
  input,

  async run({ file: typed, revoke }, host) {
    const file = locateFile(host, typed);
    if (revoke) {
      asTheUser(() => removeApproval(host, file));
      return statusOf(host, openSheet(host, file));
    }
    const sheet = openSheet(host, file);
    const approval = await approvalOf(host, sheet);
    // Outside git this stops the command before anything is approved.
    const { digest } = await sheet.readTree();
    asTheUser(() => saveApproval(host, approval));
    host.notify({ type: "info", text: describe(sheet, approval) });

    for (const gate of sheet.gates) {
      const [claim, approved] = [claimOf(gate), approval.gates.find(({ id }) => id === gate.id)];
      const accepted = {
        passed: true,
        time: approval.time,
        tree: digest,
        summary: "accepted by the user",
        claim,
      };
      if (claim && approved) saveReceipt(host, approval, approved, accepted);
    }
    return verify(host, file, UNMET);
  },
  ...STATUS_OUTCOME,
};

function asTheUser(write: () => void): void {
  try {
    write();
  } catch (cause) {
    throw new UserError(
      `The approval cannot be written: ${messageOf(cause)}`,
      "Only the user can approve gates: run this outside the agent's sandbox.",
      { cause },
    );
  }
}

async function approvalOf(host: Host, { file, title, gates, approval: earlier }: Sheet): Promise<Approval> {
  const live = gates.filter(({ abandoned }) => !abandoned);
  const unfilled = live.find(isUnfilled);
  if (unfilled)
    throw new UserError(
      `${file}:${unfilled.line}: ${unfilled.id} still holds ${PLACEHOLDER}.`,
      "Write the outcome, a command that shows it, and text that only success prints.",
    );
  const terms = currentTerms(host);
  await requirePipefail(host, terms);
  return {
    version: 1,
    root: host.root,
    file,
    title,
    time: new Date().toISOString(),
    terms,
    key: earlier?.key ?? randomBytes(32).toString("hex"),
    gates: await Promise.all(live.map((gate) => bind(host, gate))),
  };
}

function describe(sheet: Sheet, { terms, gates }: Approval): string {
  const rows = gates.map(({ id, scripts }) => {
    const { CHECK, EXPECT, CWD } = sheet.gates.find((gate) => gate.id === id)?.attributes ?? {};
    const lines = [
      CHECK ? `$ ${CHECK.text}` : "manual",
      CWD && `in ${CWD.text}`,
      EXPECT && `expects ${EXPECT.text}`,
      Object.keys(scripts).length > 0 && `also bound: ${Object.keys(scripts).join(", ")}`,
    ];
    return [id, maskSecrets(lines.filter(Boolean).join("\n"))];
  });
  return `Approved, with ${terms.shell}, this PATH and ${terms.timeoutSeconds} s for each:\n${indent(table(rows))}`;
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "finish approve": typeof command;
  }
}
