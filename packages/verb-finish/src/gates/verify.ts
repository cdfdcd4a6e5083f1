// Runs the approved gates of a file, and writes what came of them back into it.
import type { Host } from "@bundlebox/core";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { definitionOf, folderOf } from "./binding.ts";
import { currentTerms, runTrial } from "./execute.ts";
import { fileArgument, type Mark, writeMarks } from "./file.ts";
import type { Gate } from "./parse.ts";
import { saveReceipt } from "./receipts.ts";
import { type GatesStatus, openSheet, type Sheet, standingOf, type State, statusOf } from "./standing.ts";
import { changedBetween, type TreeState } from "./tree.ts";

export const UNMET: State[] = ["pending", "failed", "stale"];

export async function verify(host: Host, file: string, due: State[]): Promise<GatesStatus> {
  const sheet = openSheet(host, file);
  warnOfOtherTerms(host, sheet);
  let tree = await sheet.readTree();
  // A check that writes a file, as a build may, voids the results before it. Once more usually settles them.
  for (const states of [due, ["stale"]]) {
    for (const gate of sheet.gates.filter(({ attributes }) => attributes.CHECK)) {
      const { state } = await standingOf(host, sheet, gate, constant(tree));
      if (states.includes(state)) tree = await runGate(host, sheet, gate, tree);
    }
  }
  await showResults(host, sheet, tree);
  return statusOf(host, openSheet(host, file), tree);
}

function constant(tree: TreeState): () => TreeState {
  return () => tree;
}

/** The result is of the files as they were at its start, so that an edit made meanwhile voids it. */
async function runGate(host: Host, sheet: Sheet, gate: Gate, before: TreeState): Promise<TreeState> {
  const { approval } = sheet;
  const approved = approval?.gates.find(({ id }) => id === gate.id);
  const [{ CHECK, EXPECT }, cwd] = [gate.attributes, folderOf(host, gate)];
  if (!approval || !approved || !CHECK || !EXPECT || !cwd) return before;

  const started = { time: new Date().toISOString(), tree: before.digest };
  // A run that is killed must not leave an earlier pass standing.
  saveReceipt(host, approval, approved, {
    ...started,
    passed: false,
    summary: "its last run did not finish",
  });
  host.notify({ type: "progress", key: "finish", text: `${gate.id}: ${maskSecrets(CHECK.text)}` });
  const result = await runTrial(host, approval.terms, { command: CHECK.text, expected: EXPECT.text, cwd });
  host.notify({ type: "progress", key: "finish", text: null });
  const after = await sheet.readTree();
  const changed = changedBetween(before, after);
  saveReceipt(host, approval, approved, { ...started, ...result, ...(changed.length > 0 && { changed }) });
  return after;
}

async function showResults(host: Host, sheet: Sheet, tree: TreeState): Promise<void> {
  const marks = new Map<string, Mark>();
  for (const gate of sheet.gates.filter(({ attributes }) => attributes.CHECK)) {
    const { state, receipt } = await standingOf(host, sheet, gate, constant(tree));
    const definition = definitionOf(host, gate);
    if (receipt) {
      const outcome = `${state} ${receipt.time.slice(0, 19)}Z; ${receipt.summary}`;
      const evidence = `${outcome}; gate ${definition.slice(0, 8)}, tree ${receipt.tree.slice(0, 8)}`;
      marks.set(definition, { isTicked: state === "met", evidence });
    } else if (gate.isTicked) marks.set(definition, { isTicked: false, evidence: "pending" });
  }
  writeMarks(host, sheet.file, (gate) => marks.get(definitionOf(host, gate)));
}

function warnOfOtherTerms(host: Host, { approval, file }: Sheet): void {
  if (!approval) return;
  const now = currentTerms(host);
  const names = { shell: "shell", timeoutSeconds: "timeout", path: "PATH" } as const;
  const other = (["shell", "timeoutSeconds", "path"] as const).filter(
    (key) => now[key] !== approval.terms[key],
  );
  if (other.length === 0) return;
  const which = other.map((key) => names[key]).join(" and ");
  host.notify({
    type: "info",
    text: `The checks run with the ${which} that the user approved, not the current one. "${host.bin} finish approve${fileArgument(file)}" renews that.`,
  });
}
