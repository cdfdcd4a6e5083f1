// Three skeletons: check the shape; create, write and read back; and a request that a rule turns away.
import { isDeepStrictEqual } from "node:util";
import { type Scenario, type ScenarioStep, slugOf } from "@bundlebox/lib-scenarios";
import { lastKey, mapScalars } from "../json.ts";
import { isEntrance, partsOf, takesBody } from "../routes.ts";
import { type Capability, cite, type Refusal, type World } from "../world.ts";
import {
  bodyOf,
  echoOf,
  requestTo,
  type Routes,
  routesOf,
  statusOf,
  successOf,
  type Trail,
  trailTo,
} from "./requests.ts";

const LONGEST_MADE_UP = 5000;
const ABSENT_NUMBER = "999999999";

/** A scenario, and the route and the rule that it is there for. */
export interface Seed {
  scenario: Scenario;
  capability: string;
  rule?: string;
}

type Skeleton = { title: string; steps: ScenarioStep[] } | undefined;

export function otherActor(credential: string): string {
  return `other-${credential}`;
}

export function seedsOf(world: World): Seed[] {
  const routes = routesOf(world.capabilities);
  const rules = new Map(world.rules.map((rule) => [rule.id, rule]));
  const ids = new Set<string>();
  return world.capabilities.flatMap((capability) => {
    if (capability.kind !== "http") return [];
    const seed = (refusal: Refusal | undefined, make: (salt: string) => Skeleton): Seed[] => {
      const name = [slugOf(capability.id), refusal?.when, refusal?.field && slugOf(refusal.field)]
        .filter(Boolean)
        .join("-");
      let id = name;
      for (let repeat = 2; ids.has(id); repeat++) id = `${name}-${repeat}`;
      const skeleton = make(id);
      if (!skeleton) return [];
      ids.add(id);
      const rule = rules.get(refusal?.rule ?? "");
      const severity = refusal?.when === "anonymous" || refusal?.when === "other" ? "high" : "medium";
      const { title, steps } = skeleton;
      const scenario: Scenario = {
        id,
        surface: capability.surface,
        severity,
        title: `${capability.id} ${title}`,
        rule: [cite(world, rule ?? capability)],
        steps,
      };
      return [{ scenario, capability: capability.id, rule: rule?.id }];
    };
    return [
      ...(capability.obstacle ? [] : seed(undefined, (salt) => working(capability, routes, salt))),
      ...capability.refusals.flatMap((refusal) =>
        seed(refusal, (salt) => refused(capability, refusal, routes, salt)),
      ),
    ];
  });
}

function working(capability: Capability, routes: Routes, salt: string): Skeleton {
  const { method, path } = partsOf(capability);
  if (method === "POST") return created(capability, routes, salt);
  const trail = trailTo(path, routes, salt);
  if (!trail) return undefined;
  const { steps, undo, target } = trail;
  const answer = successOf(capability);
  if (method !== "DELETE" && !takesBody(method))
    return {
      title: "answers in its shape",
      steps: [...steps, { ...requestTo(capability, target), expect: answer }, ...undo],
    };
  if (steps.length === 0) return undefined;

  const read = routes.find("GET", path);
  if (method === "DELETE") {
    // Under any other path, there may be nothing to remove yet.
    if (!path.endsWith("}")) return undefined;
    const gone = read ? [{ ...requestTo(read, target), expect: { status_in: [404, 410] } }] : [];
    const rest = undo.filter((step) => step.do !== requestTo(capability, target).do);
    return {
      title: "removes it",
      steps: [
        ...steps,
        { ...requestTo(capability, target), expect: answer, precondition: true },
        ...gone,
        ...rest,
      ],
    };
  }
  const body = updateOf(capability, trail, salt);
  if (body === undefined) return undefined;
  const write = { ...requestTo(capability, target, body), expect: answer };
  return {
    title: "keeps the change",
    steps: [...steps, write, ...readBack(read, target, body, capability), ...undo],
  };
}

function created(capability: Capability, routes: Routes, salt: string): Skeleton {
  const { path } = partsOf(capability);
  const member = routes.memberOf(path);
  const trail = member ? trailTo(member, routes, salt) : undefined;
  const create = trail?.steps.at(-1);
  if (member && trail && create) {
    const checked = { ...create, expect: successOf(capability) };
    const read = readBack(routes.find("GET", member), trail.target, create.body, capability);
    return {
      title: "keeps what it is given",
      steps: [...trail.steps.slice(0, -1), checked, ...read, ...trail.undo],
    };
  }
  // Any other POST may be an action, such as a payment or a reset. It is sent only if it is said to create, or acts on our own.
  const above = trailTo(path, routes, salt);
  const isCreation = capability.status.includes(201) && capability.body !== undefined;
  if (
    !above ||
    isEntrance(capability) ||
    member ||
    !(isCreation || (above.steps.length > 0 && capability.body))
  )
    return undefined;
  const request = {
    ...requestTo(capability, above.target, bodyOf(capability, salt)),
    expect: successOf(capability),
  };
  return { title: "answers in its shape", steps: [...above.steps, request, ...above.undo] };
}

function readBack(
  read: Capability | undefined,
  target: string,
  sent: unknown,
  writer: Capability,
): ScenarioStep[] {
  if (!read) return [];
  const json = echoOf(sent, Object.keys(read.fields).length > 0 ? read.fields : writer.fields);
  const expect = { ...statusOf(read.status), ...(Object.keys(json).length > 0 && { json }) };
  return [{ name: "Read it back", ...requestTo(read, target), expect }];
}

/** A body that differs from the one it was created with, or reading it back would show nothing. */
function updateOf(capability: Capability, { steps }: Trail, salt: string): unknown {
  const original = steps.at(-1)?.body;
  const body = bodyOf(capability, salt) ?? (partsOf(capability).path.endsWith("}") ? original : undefined);
  if (!isDeepStrictEqual(body, original)) return body;
  return mapScalars(body, (value, path) =>
    typeof value === "string" && /^(?:name|title|text|body|description)$/.test(lastKey(path))
      ? `${value} 2`
      : value,
  );
}

function refused(capability: Capability, refusal: Refusal, routes: Routes, salt: string): Skeleton {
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
