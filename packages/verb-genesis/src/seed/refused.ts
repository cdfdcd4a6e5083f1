// Seeds for a request that a rule turns away.
import type { ScenarioStep } from "@bundlebox/lib-scenarios";
import { mapScalars } from "../json.ts";
import { partsOf, takesBody } from "../routes.ts";
import type { Capability, Refusal } from "../world.ts";
import { bodyOf, otherActor, requestTo, type Routes, type Skeleton, statusOf, trailTo } from "./requests.ts";

const LONGEST_MADE_UP = 5000;
const ABSENT_NUMBER = "999999999";

export function refused(capability: Capability, refusal: Refusal, routes: Routes, salt: string): Skeleton {
  const { when, field, length = 0 } = refusal;
  const { method, path } = partsOf(capability);
  const expect = statusOf(refusal.status);
  const example = bodyOf(capability, salt);
  const isSafe = !takesBody(method) && method !== "DELETE";
  if (capability.obstacle && !(when === "anonymous" && isSafe && !capability.credential)) return undefined;

  const parent = path.replace(/\/[^/]+\/?$/, "");
  const trail = trailTo(when === "missing" ? parent : path, routes, salt);
  if (!trail) return undefined;
  // Should the refusal not come, the request takes effect. So it may only create, or touch what the seed has made.
  const isHarmless =
    isSafe ||
    when === "missing" ||
    trail.steps.length > 0 ||
    (method === "POST" && (routes.memberOf(path) !== undefined || capability.status.includes(201)));
  if (!isHarmless) return undefined;
  const body =
    example ??
    (takesBody(method) && path.endsWith("}")
      ? bodyOf(routes.find("POST", parent) ?? capability, salt)
      : undefined);
  const around = (title: string, ...steps: ScenarioStep[]): Skeleton => ({
    title,
    steps: [...trail.steps, ...steps, ...trail.undo],
  });
  const request = { ...requestTo(capability, trail.target, body), expect };
  const sending = (value: unknown): ScenarioStep => ({
    ...request,
    body: mapScalars(body, (own, at) => (at === field ? value : own)),
  });

  switch (when) {
    case "anonymous":
      return around("refuses a request without credentials", { ...request, as: undefined });
    case "other":
      return capability.credential && trail.steps.length > 0
        ? around("refuses another user", { ...request, as: otherActor(capability.credential) })
        : undefined;
    case "missing":
      return around("refuses an id that names nothing", {
        ...requestTo(capability, `${trail.target}/${capability.absentId ?? ABSENT_NUMBER}`, body),
        expect,
      });
    case "without":
      return around(`refuses a request without ${field}`, sending(undefined));
    case "empty":
      return around(`refuses an empty ${field}`, sending(""));
    case "too-long":
      return length > LONGEST_MADE_UP
        ? undefined
        : around(`refuses ${field} at ${length + 1} characters`, sending("x".repeat(length + 1)));
    case "duplicate": {
      const first = trailTo(routes.memberOf(path) ?? path, routes, salt);
      if (first && first.steps.length > trail.steps.length)
        return { title: "refuses a duplicate", steps: [...first.steps, request, ...first.undo] };
      return around(
        "refuses a duplicate",
        { ...request, expect: statusOf(capability.status), precondition: true },
        request,
      );
    }
  }
}
