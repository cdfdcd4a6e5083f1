import type { Check, Tap } from "@bundlebox/core";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { isProveStep, proveStep, redStepsOf } from "./lane-checks.ts";

/** Answers the `route` hook: the persona's other scenarios become a gate, so that a fix cannot break one of them. */
export default (async (lanes, { base }, host) =>
  Promise.all(
    lanes.map(async (lane) => {
      if (!lane.checks.some(isProveStep)) return lane;
      const personas = new Set(redStepsOf(lane.units).map(({ data }) => String(data?.persona)));
      const gates = [...personas]
        .map((persona): Check => ({ ...proveStep(host, base, persona), role: "test" }))
        .filter((gate) => lane.checks.every(({ command }) => command !== gate.command));
      const checks = [...lane.checks, ...gates];
      const { lanePrompt } = await import("@bundlebox/lib-brief");
      const shown = checks.map((check) => ({ ...check, command: maskSecrets(check.command) }));
      return { ...lane, checks, prompt: lanePrompt(lane.units, shown) };
    }),
  )) satisfies Tap<"route">;
