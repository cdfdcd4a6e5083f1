import type { LaunchRequest } from "@bundlebox/core";

const TIERS = ["small", "medium", "large"];

/** The model to name, with a tier translated. Empty leaves the agent its own default. */
export function modelFor(
  agent: string,
  { model, config }: LaunchRequest,
  builtIn: Record<string, string> = {},
): string {
  return TIERS.includes(model) ? (config.lanes.tiers[`${agent}.${model}`] ?? builtIn[model] ?? "") : model;
}
