// A gate's result. The marks in the gates file only show it. It is kept in the checkout, where a sandboxed agent
// can still write, and signed with the approval's key, so that editing it there gains nothing.
import { createHmac } from "node:crypto";
import path from "node:path";
import type { Host } from "@bundlebox/core";
import { readData, replaceFile } from "@bundlebox/lib-files";
import type { Approval, ApprovedGate } from "./approvals.ts";
import { digestOf } from "./tree.ts";

export interface Receipt {
  passed: boolean;
  time: string;
  tree: string;
  summary: string;
  /** The end of a failure's output, with secrets masked. */
  output?: string;
  /** For a manual gate, the evidence that the user accepted. */
  claim?: string;
  /** What changed while the check ran. */
  changed?: string[];
}

function nameOf({ file }: Approval, { id }: ApprovedGate): string {
  return `${digestOf([file, id]).slice(0, 32)}.json`;
}

function signatureOf({ key, terms }: Approval, gate: ApprovedGate, receipt: Receipt): string {
  return createHmac("sha256", key)
    .update(JSON.stringify([terms, gate, receipt]))
    .digest("hex");
}

export function readReceipt({ root }: Host, approval: Approval, gate: ApprovedGate): Receipt | undefined {
  const stored = readData<{ receipt: Receipt; signature: string }>(
    path.join(root, ".bundlebox", "out", "finish", nameOf(approval, gate)),
  );
  return stored?.signature === signatureOf(approval, gate, stored?.receipt as Receipt)
    ? stored.receipt
    : undefined;
}

export function saveReceipt(host: Host, approval: Approval, gate: ApprovedGate, receipt: Receipt): void {
  replaceFile(
    path.join(host.outFolder("finish"), nameOf(approval, gate)),
    JSON.stringify({ receipt, signature: signatureOf(approval, gate, receipt) }),
  );
}
