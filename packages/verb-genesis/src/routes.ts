// A route is `METHOD /path/{parameter}`.
import type { Capability } from "./world.ts";

const RELATION =
  /\b(?:tenant|member(?:ship)?|invit(?:e|ation)|share|role|team|org(?:ani[sz]ation)?|permission|collaborator|follow(?:er)?)s?\b/i;
const SIGN_IN = /\/(?:log-?in|sign-?in|sessions?|tokens?|auth(?:enticate)?)$/i;
const SIGN_UP = /\/(?:sign-?up|register|registration|users|accounts)$/i;

export function partsOf({ id }: Pick<Capability, "id">): { method: string; path: string } {
  const space = id.indexOf(" ");
  return { method: id.slice(0, space), path: id.slice(space + 1) };
}

export function segmentsOf(path: string): string[] {
  return path.split("/").filter(Boolean);
}

export function isParameter(segment: string | undefined): boolean {
  return /^\{[^{}]+\}$/.test(segment ?? "");
}

/** The same for two spellings of one route, such as `/a/{id}` and `/a/{name}/`. */
export function routeKey(method: string, path: string): string {
  return `${method} /${segmentsOf(path)
    .join("/")
    .replaceAll(/\{[^{}]*\}/g, "{}")}`;
}

export function takesBody(method: string): boolean {
  return method === "POST" || method === "PUT" || method === "PATCH";
}

/** It is how one comes by a credential, so it cannot need one. */
export function isEntrance(capability: Capability): boolean {
  const { method, path } = partsOf(capability);
  return method === "POST" && (SIGN_IN.test(path) || tokenOfSignUp(capability) !== undefined);
}

/** Where the answer to a sign-up holds the new account's token. */
export function tokenOfSignUp(capability: Capability): string | undefined {
  const { method, path } = partsOf(capability);
  if (method !== "POST" || !SIGN_UP.test(path) || path.includes("{") || !capability.body) return undefined;
  return Object.keys(capability.fields).find(
    (field) => /^[^*]*(?:token|jwt|api_?key)$/i.test(field) && !/refresh/i.test(field),
  );
}

export function tierOf(method: string, path: string): Capability["tier"] {
  if (RELATION.test(path.replaceAll(/\{[^{}]*\}|_/g, " "))) return "complicated";
  return path.includes("{") || !["GET", "HEAD", "OPTIONS"].includes(method) ? "complex" : "simple";
}

/** The first segment that says something, to name a surface by when the document names none. */
export function topicOf(path: string): string {
  return segmentsOf(path).find((segment) => !/^(?:api|rest|v?\d[\d.]*|.*\{.*)$/i.test(segment)) ?? "home";
}
