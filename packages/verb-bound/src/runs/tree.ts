// Step, attempt, decision: one tree for the terminal and the console.
import type { Tone, TreeNode, View } from "@bundlebox/core";
import { listSome } from "@bundlebox/lib-text";
import type { CheckEvidence, Decision } from "@bundlebox/lib-verdict";
import { type Attempted, groupBy, isVerified, stateOf } from "./attempts.ts";

export const TONES: Record<Decision, Tone> = {
  ACCEPT: "good",
  RETRY: "warn",
  REPLAN: "warn",
  ROLLBACK: "bad",
};

const BREACHES_SHOWN = 10;

export function treeOf(attempts: Attempted[], onlyUnverified = false): TreeNode[] {
  return groupBy(attempts, ({ started }) => started.contract_id).map(([id, ofStep]) => ({
    label: id,
    note: ofStep[0]?.started.description || undefined,
    children: ofStep.map((attempt) => attemptNode(attempt, onlyUnverified)),
  }));
}

function attemptNode(attempt: Attempted, onlyUnverified: boolean): TreeNode {
  const { started, completed, gate, checks } = attempt;
  const { score, threshold } = completed.result;
  const decision = gate.final_decision;
  const facts = [
    `S ${score.toFixed(2)} against T ${threshold.toFixed(2)}`,
    gate.candidate_decision !== decision && `${gate.candidate_decision} by the score alone`,
    checks.length > 0 && `${checks.filter(({ passed }) => passed).length} of ${checks.length} checks pass`,
    `assurance ${gate.assurance}`,
  ];
  // A check that passed on verified evidence needs no line of its own.
  const [plain, notable] = [checks.filter(isPlainPass), checks.filter((check) => !isPlainPass(check))];
  const breaches = gate.breaches.filter(({ rule }) => rule !== "check");
  const children: TreeNode[] = [
    ...notable.filter((check) => !onlyUnverified || !isVerified(check)).map(checkNode),
    ...(checks.length === 0 ? gate.assurance_reasons.map((label) => ({ label })) : []),
  ];
  if (!onlyUnverified) {
    const ids = plain.map(({ check_id }) => check_id);
    if (ids.length > 0)
      children.push({ label: listSome(ids, 12), badge: { text: "passed", tone: "good" }, note: "verified" });
    for (const { subject, why, forces } of breaches.slice(0, BREACHES_SHOWN))
      children.push({ label: `${subject} ${why}`, badge: { text: `forces ${forces}`, tone: TONES[forces] } });
    if (breaches.length > BREACHES_SHOWN)
      children.push({ label: `and ${breaches.length - BREACHES_SHOWN} more breaches` });
    children.push(...actionNodes(attempt));
  }
  return {
    label: `attempt ${started.attempt}`,
    badge: { text: decision, tone: TONES[decision] },
    note: facts.filter(Boolean).join(", "),
    children,
  };
}

function isPlainPass(check: CheckEvidence): boolean {
  return isVerified(check) && stateOf(check) === "passed";
}

function checkNode(check: CheckEvidence): TreeNode {
  const text = stateOf(check);
  return {
    label: check.check_id,
    badge: { text, tone: text === "failed" ? "bad" : "warn" },
    note: [check.passed !== null && check.provenance, check.source].filter(Boolean).join(", ") || undefined,
  };
}

function actionNodes({ reported, observed, revalidated }: Attempted): TreeNode[] {
  return [
    ...reported.map(({ reported_action }) => ({ label: `reported: ${reported_action}`, note: "claimed" })),
    ...observed.map((event): TreeNode => {
      const { intended_action: intended, observed_action: action } = event;
      const isAstray = action !== null && (action !== intended || event.matches_reported === false);
      return {
        label: action
          ? `observed: ${action}${event.new_contract_id ? ` as ${event.new_contract_id}` : ""}`
          : "not carried out",
        badge: isAstray
          ? { text: action === intended ? "not as reported" : "not as decided", tone: "warn" }
          : undefined,
        note: event.note,
      };
    }),
    ...revalidated.slice(-1).map(({ verdict, reasons }) => ({
      label: `revalidated: ${verdict}`,
      note: reasons.join("; ") || undefined,
    })),
  ];
}

export function drawTree(nodes: TreeNode[], view: View, margin = ""): string[] {
  return nodes.flatMap(({ label, badge, note, children = [] }, at) => {
    const isLast = at === nodes.length - 1;
    const paint = view[badge?.tone === "good" || badge?.tone === "bad" ? badge.tone : "warn"];
    const line = [label, badge && paint(badge.text), note && view.dim(note)].filter(Boolean).join("  ");
    return [
      `${margin}${isLast ? "└─" : "├─"} ${line.replaceAll("\n", " ")}`,
      ...drawTree(children, view, `${margin}${isLast ? "   " : "│  "}`),
    ];
  });
}
