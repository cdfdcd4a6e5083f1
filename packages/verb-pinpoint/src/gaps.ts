import type { Command } from "@bundlebox/core";
import { openGround } from "@bundlebox/lib-brief";
import { count, table } from "@bundlebox/lib-text";
import { type Gap, gapOf, openGroups } from "./worklist.ts";

const input = {
  max: { type: "integer", min: 1, default: 20, summary: "The most items to list" },
} as const;

const command: Command<typeof input, { gaps: Gap[]; total: number }> = {
  effect: "read",
  input,

  async run({ max }, host) {
    const groups = await openGroups(host);
    const ground = await openGround(host);
    const gaps: Gap[] = [];
    for (const group of groups.slice(0, max)) gaps.push(await gapOf(ground, group, gaps.length + 1));
    return { gaps, total: groups.length };
  },

  render({ gaps, total }, view) {
    if (total === 0) return "No finding is open.";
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
    return `${table(rows)}\n${view.dim(shown)}`;
  },
  next: ({ total }) => (total > 0 ? "pinpoint next" : undefined),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "pinpoint gaps": typeof command;
  }
}
