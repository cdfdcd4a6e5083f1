import type { Command, View } from "@bundlebox/core";
import { clip, count, indent, listSome, table } from "@bundlebox/lib-text";
import { fileArgument } from "./file.ts";
import type { GateStatus, GatesStatus, State } from "./standing.ts";

const RED: State[] = ["failed", "changed", "removed", "abandoned"];
const NEEDS_THE_USER: State[] = ["unapproved", "changed", "removed", "claimed"];

function rowOf({ id, title, state, detail, check, output }: GateStatus, view: View): string[] {
  const paint = state === "met" ? view.good : RED.includes(state) ? view.bad : view.warn;
  const more = state === "met" ? [] : [check && `$ ${check}`, clip(detail, 300), output && indent(output)];
  return [
    id,
    paint(state),
    [title, ...more.flatMap((text) => (text ? text.split("\n").map(view.dim) : []))].join("\n"),
  ];
}

/** How `status`, `approve`, `check` and `reverify` all answer. */
export const STATUS_OUTCOME: Pick<Command<never, GatesStatus>, "render" | "exitCode" | "next"> = {
  render({ file, gates, outside }, view) {
    const met = gates.filter(({ state }) => state === "met").length;
    return [
      `${view.bold(file)}: ${met} of ${count(gates.length, "gate")} met`,
      indent(table(gates.map((gate) => rowOf(gate, view)))),
      ...(outside.length > 0 ? [`${view.warn("warning:")} Changed outside OWNS: ${listSome(outside)}.`] : []),
    ].join("\n");
  },
  exitCode: ({ allMet }) => (allMet ? 0 : 1),
  next({ file, gates, allMet }) {
    if (allMet) return "git status";
    if (gates.some(({ state, check }) => check && ["pending", "failed", "stale"].includes(state)))
      return `finish check${fileArgument(file)}`;
    return gates.some(({ state }) => NEEDS_THE_USER.includes(state))
      ? `finish approve${fileArgument(file)}`
      : undefined;
  },
};
