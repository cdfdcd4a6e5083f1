import type { Command } from "@bundlebox/core";
import { actionOf, type Decision } from "@bundlebox/lib-verdict";
import { STEERING } from "./steps.ts";

interface Spec {
  spec_version: number;
  tool: string;
  summary: string;
  when_to_call: string[];
  when_not_to_call: string[];
  required_flow: string[];
  evidence_rule: string;
  decision_to_control: Record<string, string>;
  steering: Record<Decision, string>;
  invariants: string[];
}

const command: Command<Record<string, never>, Spec> = {
  effect: "read",

  run: (_input, { bin }) => ({
    spec_version: 1,
    tool: `${bin} bound`,
    summary: "Decides from evidence whether a step is accepted, retried, replanned or rolled back.",
    when_to_call: [
      "When a step whose result can be checked is done.",
      "After each retry or replan of that step.",
      "Before saying that the task is done.",
    ],
    when_not_to_call: [
      "After a single read, search or edit.",
      "Again on a step that was accepted and has not changed.",
      "Inside a lane (BB_LANE is set), which is judged when the agent ends.",
    ],
    required_flow: [
      `Before the first edit: ${bin} bound run start "<task>" [--plan PLAN.md] [--check COMMAND]`,
      "Do one step.",
      `${bin} bound verify --run <id> --json`,
      `Do what next_action says. For replan and rollback: ${bin} bound rollback --run <id> --execute`,
      `${bin} bound outcome --run <id> --decision <decision>`,
      `At the end: ${bin} bound run finish <id>, then ${bin} bound report <id>`,
    ],
    evidence_rule:
      "Only what bundlebox collects is verified. Whatever the agent supplies is claimed, and what nobody measured is unavailable, never zero.",
    decision_to_control: Object.fromEntries(
      (Object.keys(STEERING) as Decision[]).map((decision) => [decision, actionOf(decision)]),
    ),
    steering: STEERING,
    invariants: [
      "There are four decisions, and the same inputs always give the same one.",
      "The next action follows the final decision.",
      "Checks and policy are fixed when the run starts.",
      "A crash, a timeout, a stale report or zero tests is never a pass.",
      "Lineage is only added to, and holds no prompt or source.",
    ],
  }),

  render: (spec) => JSON.stringify(spec, null, 2),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bound integration-spec": typeof command;
  }
}
