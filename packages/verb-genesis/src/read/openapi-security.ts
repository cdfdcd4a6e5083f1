// Whether an OpenAPI operation needs a credential, and how a request carries it.
import { slugOf } from "@bundlebox/lib-scenarios";
import { textOf } from "../json.ts";
import type { Capability, Credential } from "../world.ts";
import { USUAL_ACTOR } from "./draft.ts";
import type { Spec } from "./openapi-file.ts";
import { listOf } from "./schemas.ts";
import { credentialIn } from "./words.ts";

/** Marks the capability, and adds its credential to `credentials` if that is new. */
export function readSecurity(
  spec: Spec,
  security: unknown,
  capability: Capability,
  credentials: Credential[],
): void {
  if (security === undefined) return;
  const choices = listOf(security).map((choice) => Object.keys(spec.follow(choice)));
  const isPublic = choices.length === 0 || choices.some(({ length }) => length === 0);
  capability.access = isPublic ? "public" : "protected";
  if (isPublic) return;
  const credential = choices
    .map(([name = "", second]) => (second ? undefined : credentialOf(spec, name)))
    .find(Boolean);
  if (credential) capability.credential = idAmong(credentials, credential);
  else capability.obstacle = "its credentials do not go in one header";
}

function idAmong(credentials: Credential[], credential: Credential): string {
  const known = credentials.find(
    ({ header, prefix, line }) =>
      header === credential.header && prefix === credential.prefix && line === credential.line,
  );
  if (known) return known.id;
  const own = credential.id === USUAL_ACTOR ? `${USUAL_ACTOR}-2` : credential.id;
  const id = credentials.length === 0 ? USUAL_ACTOR : own;
  credentials.push({ ...credential, id });
  return id;
}

function credentialOf({ root, follow, lineOf }: Spec, name: string): Credential | undefined {
  const scheme = follow(follow(follow(root.components).securitySchemes)[name]);
  const named = { id: slugOf(name), line: lineOf(["components", "securitySchemes", name]) };
  const key = textOf(scheme.name);
  if (scheme.type === "apiKey" && scheme.in === "cookie")
    return { ...named, header: "Cookie", prefix: `${key}=` };
  if (scheme.type === "apiKey" && scheme.in === "header" && key)
    return {
      ...named,
      header: key,
      prefix: /^authorization$/i.test(key) ? (credentialIn(textOf(scheme.description))?.prefix ?? "") : "",
    };
  const word =
    scheme.type === "http"
      ? textOf(scheme.scheme).toLowerCase()
      : /^(?:oauth2|openIdConnect)$/.test(textOf(scheme.type)) && "bearer";
  return word === "bearer" || word === "basic"
    ? { ...named, header: "Authorization", prefix: word === "basic" ? "Basic " : "Bearer " }
    : undefined;
}
