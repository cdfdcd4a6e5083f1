import type { View } from "@bundlebox/core";
import type { Derivation, Habits } from "@bundlebox/expert-bridge";
import { count, indent, listSome } from "@bundlebox/lib-text";

export function renderHabits(habits: Habits, view: View, { withDerivations = false } = {}): string {
  const { verdict, sessions, calls, recommendations, derivation } = habits;
  const paint = { lean: view.good, watch: view.warn, compounding: view.bad, "not enough evidence": view.dim }[
    verdict
  ];
  const advice = recommendations.map(({ habit, advice: text, cases }) => {
    const seen = listSome(cases.map(({ subject, count: times }) => `${subject} (${times})`));
    return `${view.bold(habit)}\n${indent([text, seen && view.dim(`Seen in ${seen}`)].filter(Boolean).join("\n"))}`;
  });
  return [
    `${paint(verdict)}: ${count(calls, "tool call")} in ${count(sessions, "session")}`,
    ...advice,
    ...(withDerivations ? [`${view.bold("Derivation")}\n${indent(treeOf(derivation))}`] : []),
  ].join("\n\n");
}

function treeOf({ fact, value, rule, test, because }: Derivation): string {
  const line = `${value === true ? fact : `${fact} = ${value}`}${test ? ` (${test})` : ""}${rule ? `, by the rule ${rule}` : ""}`;
  return [line, ...because.map((premise) => indent(treeOf(premise)))].join("\n");
}
