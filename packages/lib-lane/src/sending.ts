import type { PlannedCommand } from "@bundlebox/core";
import { renderRunPlan, renderRunReport } from "./render.ts";
import { exitCodeOf, nextAfterRun, type RunPlan, type RunReport } from "./report.ts";

const ACCEPTED = { type: "boolean", summary: "Accepted and ignored; --apply starts the agent" } as const;

export const SEND_INPUT = {
  agent: { type: "string", summary: "The adapter to use, such as claude or custom" },
  model: { type: "string", summary: "The agent's model" },
  run: ACCEPTED,
  spend: ACCEPTED,
} as const;

type Running = PlannedCommand<typeof SEND_INPUT, RunPlan, RunReport>;

/** What every command that runs lanes has in common. */
export const RUNNING: Omit<Running, "input" | "plan" | "apply"> = {
  effect: "spend",
  renderPlan: renderRunPlan,
  nextAfterPlan: ({ applyWith }) => applyWith,
  render: renderRunReport,
  exitCode: exitCodeOf,
  next: nextAfterRun,
};

/** For a command that plans a lane in a way of its own, and leaves the running to `run`. */
export const SENDING: Omit<Running, "input" | "plan"> = {
  ...RUNNING,
  apply: ({ runId, agent, model }, host) => host.call("run", { plan: runId, agent, model }, { apply: true }),
};
