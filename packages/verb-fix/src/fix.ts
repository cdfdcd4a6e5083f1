import type { PlannedCommand } from "@bundlebox/core";
import { applyPlan, type Fixed } from "./apply.ts";
import { type FixPlan, planFixes } from "./plan.ts";
import { renderFixed, renderPlan } from "./render.ts";

const input = {
  detector: { type: "list", commas: true, summary: "Only these detectors' findings" },
  id: { type: "list", commas: true, summary: "Only these findings, by the start of their ids" },
  force: {
    type: "boolean",
    default: false,
    summary: "Also remove what a heuristic finding only guesses to be unused",
  },
} as const;

const command: PlannedCommand<typeof input, FixPlan, Fixed> = {
  effect: "write",
  input,
  plan: (selection, host) => planFixes(host, selection),
  renderPlan,
  nextAfterPlan({ fixes, selection: { detector, id, force } }) {
    if (!fixes.some(({ kind }) => kind === "edit" || kind === "action")) return undefined;
    const flags = [
      detector && `--detector ${detector.join()}`,
      id && `--id ${id.join()}`,
      force && "--force",
    ];
    return ["fix", ...flags.filter(Boolean), "--apply"].join(" ");
  },
  apply: (plan, host) => applyPlan(host, plan),
  render: renderFixed,
  next: ({ open }) => (open > 0 ? "findings" : undefined),
  exitCode: ({ fixes }) => (fixes.some(({ kind }) => kind === "failed") ? 1 : 0),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    fix: typeof command;
  }
}
