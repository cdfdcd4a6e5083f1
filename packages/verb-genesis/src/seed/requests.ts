// The steps that seeds are made of. A seed changes or deletes only what it has itself created.
import { createHash } from "node:crypto";
import { type Expect, isCredentialName, type ScenarioStep, slugOf } from "@bundlebox/lib-scenarios";
import { MASK } from "@bundlebox/lib-secrets";
import { lastKey, mapScalars, scalarsOf } from "../json.ts";
import { isEntrance, isParameter, partsOf, routeKey, segmentsOf } from "../routes.ts";
import type { Capability, Shape } from "../world.ts";

const IDENTIFYING = /^(?:e-?mail|user_?name|login|slug|handle)$/i;
const ANY_SUCCESS = [200, 201, 202, 204];

/** For a step that only prepares. Were it strict, one wrong status would turn every scenario red. */
export const ANY_CREATION: Expect = { status_in: [200, 201, 202] };

/** The world's routes. */
export interface Routes {
  find(method: string, path: string): Capability | undefined;
  /** The path of one of the things that a POST to `collection` makes. */
  memberOf(collection: string): string | undefined;
}

/** A way to something that exists. */
export interface Trail {
  /** What creates it, and all above it. */
  steps: ScenarioStep[];
  /** What deletes them again. */
  undo: ScenarioStep[];
  /** Its path, with saved values for the parameters. */
  target: string;
}

/** A seed's steps, and the end of its title. Undefined when none can safely be made up. */
export type Skeleton = { title: string; steps: ScenarioStep[] } | undefined;

export function otherActor(credential: string): string {
  return `other-${credential}`;
}

export function routesOf(capabilities: Capability[]): Routes {
  const usable = capabilities.filter(({ kind, obstacle }) => kind === "http" && !obstacle);
  const byKey = new Map(usable.map((each) => [routeKey(partsOf(each).method, partsOf(each).path), each]));
  const find: Routes["find"] = (method, path) => byKey.get(routeKey(method, path));
  return {
    find,
    memberOf(collection) {
      const member = ["GET", "PATCH", "PUT", "DELETE"]
        .map((method) => find(method, `${collection}/{id}`))
        .find(Boolean);
      return member && partsOf(member).path;
    },
  };
}

export function requestTo(capability: Capability, target: string, body?: unknown): ScenarioStep {
  const { credential, query, contentType } = capability;
  return {
    do: `${partsOf(capability).method} ${target}${query ? `?${query}` : ""}`,
    ...(credential && { as: credential }),
    ...(contentType && body !== undefined && { headers: { "content-type": contentType } }),
    ...(body !== undefined && { body }),
  };
}

export function statusOf(status: number[]): Expect {
  return status.length === 1
    ? { status: status[0] }
    : { status_in: status.length > 0 ? status : ANY_SUCCESS };
}

/** Its status, and the types that its answer is promised to have. */
export function successOf({ status, shape }: Capability): Expect {
  const [json_type, each]: [Shape, Record<string, { json_type: Shape }>] = [{}, {}];
  for (const [path, types] of Object.entries(shape)) {
    const [list = "", inItem] = path.split(".*.");
    if (inItem === undefined) json_type[path] = types;
    else (each[list] ??= { json_type: {} }).json_type[inItem] = types;
  }
  const filled = Object.entries({ json_type, each }).filter(([, part]) => Object.keys(part).length > 0);
  return { ...statusOf(status), ...Object.fromEntries(filled) };
}

/** The document's example, as text that no template reads, and with what must be unique made so for `salt`. */
export function bodyOf({ body, refusals }: Capability, salt: string): unknown {
  if (body === undefined) return undefined;
  const duplicate = refusals.find(({ when }) => when === "duplicate");
  const mark = `{{run}}${createHash("sha1").update(salt).digest("hex").slice(0, 3)}`;
  return mapScalars(JSON.parse(body), (value, path) => {
    if (typeof value !== "string") return value;
    const text = plausible(value, lastKey(path));
    const isUnique =
      IDENTIFYING.test(lastKey(path)) ||
      (duplicate && (duplicate.field ? duplicate.field === path : /^(?:name|title)$/.test(lastKey(path))));
    return isUnique
      ? text.replace(/@|$/, (at) => `${/^https?:\/\/[^/]+$/.test(text) ? "/" : ""}${mark}${at}`)
      : text;
  });
}

/** Stands in for a credential, which was masked, and for the "string" that a bare schema gives. */
function plausible(value: string, key: string): string {
  if (value === MASK) return "Made-up-1-{{run}}";
  if (value === "string" && /e-?mail$/i.test(key)) return "user@example.com";
  return value === "string" && /ur[il]$/i.test(key) ? "https://example.com/" : value.replaceAll("{{", "\\{{");
}

/** What an answer should repeat of a body that was sent. Dates are left out, since servers respell them. */
export function echoOf(sent: unknown, fields: Shape): Record<string, unknown> {
  const known = Object.keys(fields).filter((path) => !path.includes("*"));
  const pairs = scalarsOf(sent).flatMap(([path, value]) => {
    if (isCredentialName(lastKey(path)) || /^\d{4}-\d\d-\d\d/.test(String(value))) return [];
    const place =
      known.length === 0 || known.includes(path) ? path : known.find((field) => field === `data.${path}`);
    return place ? [[place, value]] : [];
  });
  return Object.fromEntries(pairs) as Record<string, unknown>;
}

/** Creates whatever the parameters of a path name, from the left. Undefined if the document gives no way to. */
export function trailTo(path: string, routes: Routes, salt: string): Trail | undefined {
  const trail: Trail = { steps: [], undo: [], target: "" };
  let walked = "";
  for (const segment of segmentsOf(path)) {
    const collection = { path: walked, target: trail.target };
    walked += `/${segment}`;
    if (!segment.includes("{")) {
      trail.target += `/${segment}`;
      continue;
    }
    const create = routes.find("POST", collection.path);
    const field =
      create?.body && isParameter(segment) && !isEntrance(create) ? idFieldOf(create, segment) : undefined;
    if (!create || !field) return undefined;
    const name = `${slugOf(segmentsOf(collection.path).at(-1) ?? "")}_${slugOf(lastKey(field))}`;
    const target = collection.target + (partsOf(create).path.endsWith("/") ? "/" : "");
    trail.steps.push({
      ...requestTo(create, target, bodyOf(create, salt)),
      expect: ANY_CREATION,
      precondition: true,
      save: { [name]: field },
    });
    trail.target += `/{{${name}}}`;
    const remove = routes.find("DELETE", walked);
    if (remove) trail.undo.unshift({ name: "Clean up", ...requestTo(remove, trail.target) });
  }
  if (path.endsWith("/")) trail.target += "/";
  return trail;
}

/** Where the answer to a POST holds what the parameter needs. */
function idFieldOf({ fields, body = "{}" }: Capability, parameter: string): string | undefined {
  const squeezed = (name: string): string => name.toLowerCase().replaceAll(/[^a-z\d]/g, "");
  const wanted = squeezed(parameter);
  const paths = Object.keys(fields)
    .filter((path) => !path.includes("*"))
    .toSorted((a, b) => a.split(".").length - b.split(".").length);
  const named = (name: string): string | undefined => paths.find((path) => squeezed(lastKey(path)) === name);
  const field =
    named(wanted) ?? (wanted.endsWith("id") ? (paths.length > 0 ? named("id") : "id") : undefined);
  // An id that the caller chooses would be the example's, and might name something real.
  const isChosen = scalarsOf(JSON.parse(body)).some(
    ([path]) => path === field && !IDENTIFYING.test(lastKey(path)),
  );
  return isChosen ? undefined : field;
}
