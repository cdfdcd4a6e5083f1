// Seeds for a route that works: check the shape of its answer, or create, write and read back.
import { isDeepStrictEqual } from "node:util";
import type { ScenarioStep } from "@bundlebox/lib-scenarios";
import { lastKey, mapScalars } from "../json.ts";
import { isEntrance, partsOf, takesBody } from "../routes.ts";
import type { Capability } from "../world.ts";
import {
  bodyOf,
  echoOf,
  requestTo,
  type Routes,
  type Skeleton,
  statusOf,
  successOf,
  type Trail,
  trailTo,
} from "./requests.ts";

export function working(capability: Capability, routes: Routes, salt: string): Skeleton {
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
