import type { Config } from "@bundlebox/core";

declare module "@bundlebox/core" {
  interface Config {
    monitor: { plan: Plan; limit: number; window_guard: boolean; allow_near: boolean };
  }
  interface LaneSettings {
    daily_budget_usd: number;
  }
}

/** Input and output tokens in a block. Anthropic publishes no such figures; these are users' estimates. */
const PLANS = { custom: 0, pro: 19_000, max5: 88_000, max20: 220_000 };
const PLANS_AGENT = "claude";

type Plan = keyof typeof PLANS;

export const LIMIT_INPUT = {
  plan: {
    type: "string",
    choices: ["custom", "pro", "max5", "max20"],
    summary: "The Claude plan (monitor.plan)",
  },
  limit: { type: "integer", min: 1, summary: "Input and output tokens that a block may use (monitor.limit)" },
} as const;

export interface LimitFlags {
  plan?: Plan;
  limit?: number;
}

/** The limit that the user has set for an agent, or 0. */
export function limitFor(agent: string, { monitor }: Config, flags: LimitFlags = {}): number {
  const ofPlan = (plan: Plan = "custom"): number => (agent === PLANS_AGENT ? PLANS[plan] : 0);
  return flags.limit || ofPlan(flags.plan) || monitor.limit || ofPlan(flags.plan ?? monitor.plan);
}
