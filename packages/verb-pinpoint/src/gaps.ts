import type { Command } from "@bundlebox/core";
import { groupBy, openGround } from "@bundlebox/lib-brief";
import { count, indent, table } from "@bundlebox/lib-text";
import { type Gap, gapOf, openWorklist, type Unproven, type Worklist } from "./worklist.ts";

const input = {
  max: { type: "integer", min: 1, default: 20, summary: "The most items to list" },
} as const;

const command: Command<typeof input, { gaps: Gap[]; total: number; unproven: Worklist["unproven"] }> = {
  effect: "read",
  input,

  async run({ max }, host) {
    const { groups, unproven } = await openWorklist(host);
    const ground = await openGround(host);
    const gaps: Gap[] = [];
    for (const group of groups.slice(0, max)) gaps.push(await gapOf(ground, group, gaps.length + 1));
    return { gaps, total: groups.length, unproven };
  },

  render({ gaps, total, unproven }, view) {
    const doubts = unproven === "unknown" ? "" : renderUnproven(unproven);
    if (total === 0) return `No finding is open.${doubts}`;
    const rows = gaps.map(({ number, severity, path, line, title, findings, tokens }) => [
      String(number),
      severity,
      `${path}:${line}`,
      view.dim(`about ${count(tokens, "token")}`),
      findings.length > 1 ? `${title} (and ${findings.length - 1} more)` : title,
    ]);
    const shown =
      gaps.length < total
        ? `${gaps.length} of ${count(total, "item")}; --max lists more`
        : count(total, "item");
    return `${table(rows)}\n${view.dim(shown)}${doubts}`;
  },
  next({ total, unproven }) {
    if (total > 0) return "pinpoint next";
    return unproven !== "unknown" && unproven.length > 0 ? "auditor gate" : undefined;
  },
};

function renderUnproven(unproven: Unproven[]): string {
  const rows = groupBy(unproven, ({ area, reason }) => `${area}\n${reason}`).map((group) => {
    const { area, reason } = group[0] as Unproven;
    return [area, `${group.map(({ standard }) => standard).join(", ")}: ${reason}`];
  });
  return rows.length > 0 ? `\n\nUnproven standards\n${indent(table(rows))}` : "";
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "pinpoint gaps": typeof command;
  }
}
