// What `ready` and `merge` both ask of a pull request.
import { listSome } from "@bundlebox/lib-text";
import { saysUnproven } from "./body.ts";
import { present } from "./guarded.ts";
import type { Pull } from "./pulls.ts";
import type { RemoteCheck } from "./remote-checks.ts";
import { UNPROVEN_LABEL } from "./settings.ts";

export function notOpen({ number, state }: Pull): string[] {
  return present([state !== "OPEN" && `#${number} is ${state.toLowerCase()}.`]);
}

export function unmetChecks(checks: RemoteCheck[]): string[] {
  return (["failed", "pending"] as const).flatMap((wanted) => {
    const names = checks.filter(({ state }) => state === wanted).map(({ name }) => name);
    return names.length > 0
      ? `Checks ${wanted === "failed" ? "have failed" : "are pending"}: ${listSome(names)}.`
      : [];
  });
}

export function isLabelled({ labels }: Pull): boolean {
  return labels.nodes.some(({ name }) => name.toLowerCase() === UNPROVEN_LABEL);
}

export function isMarkedUnproven(pull: Pull): boolean {
  return isLabelled(pull) || saysUnproven(pull.body);
}
