import vm from "node:vm";
import { UserError } from "@bundlebox/core";
import * as z from "zod/mini";
import { filled } from "./parts.ts";

let arena: { script: vm.Script; context: vm.Context } | undefined;

export const pattern = filled.check(z.refine(isPattern, "must be a regular expression"));

function isPattern(text: string): boolean {
  try {
    return Boolean(new RegExp(text));
  } catch {
    return false;
  }
}

/** Undefined if it takes longer. A pattern that someone wrote may backtrack for ever, and only a script can be stopped. */
export function searchWithin<Found>(ms: number, search: () => Found): Found | undefined {
  arena ??= { script: new vm.Script("search()"), context: vm.createContext() };
  try {
    return arena.script.runInContext(Object.assign(arena.context, { search }), { timeout: ms }) as Found;
  } catch {
    return undefined;
  }
}

export function slowPattern(file: string, id: string): UserError {
  return new UserError(
    `${file}: the pattern of "${id}" takes too long to match.`,
    "Take out a repetition that stands inside another.",
  );
}
