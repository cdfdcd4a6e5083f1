import type { Finding, Host, Step, Unit } from "@bundlebox/core";
import { ownCheck } from "@bundlebox/lib-process";
import { DETECTOR } from "./findings.ts";

export const SERVICES_FILE = ".bundlebox/runbook/services.json";

export function redStepsOf(units: Unit[]): Finding[] {
  return units.flatMap(({ findings }) => findings).filter(({ detector }) => detector === DETECTOR);
}

/** Runs a persona's scenarios as `base` has them, on the lane's code and port. */
export function proveStep(host: Host, base: string, persona: string, scenario?: string): Step {
  const words = ["cookbook", "prove", "--from", base.slice(0, 12), "--persona", persona];
  return {
    command: ownCheck(host, [...words, ...(scenario ? ["--only", scenario] : []), "--apply", "--quiet"]),
    cwd: ".",
  };
}

export function isProveStep({ command }: Step): boolean {
  return command.includes(" cookbook prove --from ");
}
