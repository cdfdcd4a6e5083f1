// Where each gate stands. Nothing here runs a project's command, and no mark in the file can make a gate met.
import type { Host } from "@bundlebox/core";
import { uncommittedPaths } from "@bundlebox/lib-git";
import { maskData } from "@bundlebox/lib-secrets";
import { listSome } from "@bundlebox/lib-text";
import picomatch from "picomatch";
import { type Approval, listApprovals } from "./approvals.ts";
import { lapseOf } from "./binding.ts";
import { readValidDocument } from "./file.ts";
import type { Gate, GatesDocument } from "./parse.ts";
import { type Receipt, readReceipt } from "./receipts.ts";
import { readTreeState, type TreeState } from "./tree.ts";

export type State =
  | "met"
  | "pending"
  | "failed"
  | "stale"
  | "claimed"
  | "unapproved"
  | "changed"
  | "removed"
  | "abandoned";

export interface GateStatus {
  id: string;
  title: string;
  state: State;
  detail: string;
  /** Null for a manual gate, or a removed one. */
  check: string | null;
  output?: string;
}

export interface GatesStatus {
  file: string;
  title: string;
  allMet: boolean;
  gates: GateStatus[];
  /** Uncommitted paths that OWNS does not cover. */
  outside: string[];
}

export interface Sheet extends GatesDocument {
  file: string;
  approval: Approval | undefined;
  /** Reads the checkout afresh, less the gates files, which change as results are written. */
  readTree(): Promise<TreeState>;
}

export function openSheet(host: Host, file: string): Sheet {
  const document = readValidDocument(host, file);
  const approvals = listApprovals(host);
  return {
    ...document,
    file,
    // Another heading is another task.
    approval: approvals.find((each) => each.file === file && each.title === document.title),
    readTree: () => readTreeState(host, [file, ...approvals.map((each) => each.file)]),
  };
}

/** What someone says of a manual gate. */
export function claimOf({ isTicked, attributes: { CHECK, EVIDENCE } }: Gate): string | undefined {
  return !CHECK && isTicked && !/^(?:pending)?$/i.test(EVIDENCE?.text ?? "") ? EVIDENCE?.text : undefined;
}

export async function standingOf(
  host: Host,
  { approval }: Sheet,
  gate: Gate,
  tree: () => TreeState | Promise<TreeState>,
): Promise<{ state: State; detail: string; receipt?: Receipt }> {
  if (gate.abandoned) return { state: "abandoned", detail: gate.abandoned };
  const approved = approval?.gates.find(({ id }) => id === gate.id);
  if (!approval || !approved) return { state: "unapproved", detail: "" };
  const lapse = await lapseOf(host, gate, approved);
  if (lapse) return { state: "changed", detail: lapse };

  const receipt = readReceipt(host, approval, approved);
  const isCurrent = receipt !== undefined && receipt.tree === (await tree()).digest;
  if (!gate.attributes.CHECK) {
    const claim = claimOf(gate);
    if (!claim) return { state: "pending", detail: "manual: tick it and write its EVIDENCE" };
    return isCurrent && receipt.claim === claim
      ? { state: "met", detail: receipt.summary }
      : { state: "claimed", detail: claim };
  }
  if (!receipt)
    return {
      state: "pending",
      detail: gate.isTicked ? "ticked, but its check has not run" : "its check has not run",
    };
  if (!receipt.passed)
    return {
      state: "failed",
      detail: receipt.summary + (isCurrent ? "" : ", before the last edit"),
      receipt,
    };
  if (isCurrent) return { state: "met", detail: receipt.summary, receipt };
  const detail = receipt.changed
    ? `${listSome(receipt.changed, 3)} changed while it ran; have git ignore what checks write`
    : "files have changed since it passed";
  return { state: "stale", detail, receipt };
}

export async function statusOf(host: Host, sheet: Sheet, known?: TreeState): Promise<GatesStatus> {
  const { file, title, owns, approval } = sheet;
  let tree = known;
  const gates: GateStatus[] = [];
  for (const gate of sheet.gates) {
    const { state, detail, receipt } = await standingOf(
      host,
      sheet,
      gate,
      async () => (tree ??= await sheet.readTree()),
    );
    const check = gate.attributes.CHECK?.text ?? null;
    gates.push({ id: gate.id, title: gate.title, state, detail, check, output: receipt?.output });
  }
  for (const gone of approval?.gates.filter(({ id }) => !sheet.gates.some((gate) => gate.id === id)) ?? []) {
    const detail = "it was approved, and is no longer in the file";
    gates.push({ id: gone.id, title: gone.title, state: "removed", detail, check: null });
  }
  const outside = owns.length > 0 ? (await uncommittedPaths(host)).filter(isOutside([file, ...owns])) : [];
  return maskData({ file, title, allMet: gates.every(({ state }) => state === "met"), gates, outside });
}

function isOutside(owned: string[]): (file: string) => boolean {
  const entries = owned.map((entry) => entry.replaceAll("\\", "/").replace(/^\.\/(?=.)|\/$/g, "") || ".");
  const matches = picomatch(entries, { dot: true });
  return (file) =>
    !matches(file) && !entries.some((entry) => entry === "." || `${file}/`.startsWith(`${entry}/`));
}
