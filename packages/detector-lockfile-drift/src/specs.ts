import { type Manifest, nodeRequirements } from "@bundlebox/lib-deps";
import type { Declared } from "./compare.ts";

/** Tools rewrite paths and addresses as they lock them, and Yarn looks up catalogs. */
export const REWRITTEN = /^(?:file|link|portal|patch|exec|git\w*|https?|jsr)[:+@]|^[./~]+\/|^[\w.-]+\/[\w.-]/;

export function declaredIn({ data }: Manifest): Declared[] {
  return nodeRequirements(data).map((requirement) => ({
    ...requirement,
    keys: [requirement.group, requirement.name],
    mayBeAbsent: requirement.group === "peerDependencies" || requirement.spec.startsWith("link:"),
  }));
}

export function isSameSpec(declared = "", locked = ""): boolean {
  return (declared || "*") === (locked || "*") || (REWRITTEN.test(declared) && REWRITTEN.test(locked));
}
