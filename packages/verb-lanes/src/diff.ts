import type { Change, Command } from "@bundlebox/core";
import { changesBetween, diffBetween } from "@bundlebox/lib-git";
import { maskDiff } from "@bundlebox/lib-secrets";
import { LANE_INPUT, laneWithBranch } from "./shared.ts";

const input = {
  lane: LANE_INPUT,
  stat: { type: "boolean", default: false, summary: "Show only how much each file changed" },
} as const;

const command: Command<
  typeof input,
  { id: string; branch: string; isProven: boolean; changes: Change[]; diff: string }
> = {
  effect: "read",
  input,

  async run({ lane, stat }, host) {
    const { record, tip } = await laneWithBranch(host, lane);
    const diff = maskDiff(await diffBetween(host, record.base, tip, stat ? ["--stat"] : []));
    const isProven = record.verdict?.status === "proven" && record.head === tip;
    return {
      id: record.id,
      branch: record.branch,
      isProven,
      changes: await changesBetween(host, record.base, tip),
      diff,
    };
  },

  render({ diff }, view) {
    const paint = (line: string): string => {
      if (/^(?:diff|---|\+\+\+) /.test(line)) return view.bold(line);
      return line.startsWith("+") ? view.good(line) : line.startsWith("-") ? view.bad(line) : line;
    };
    return diff === ""
      ? "The lane changed nothing."
      : diff.replace(/\n$/, "").split("\n").map(paint).join("\n");
  },
  next: ({ id, isProven, diff }) =>
    diff === "" ? "lanes clean" : `lanes take ${id}${isProven ? "" : " --allow-unproven"} --apply`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "lanes diff": typeof command;
  }
}
