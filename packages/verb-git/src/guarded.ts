// A guard's refusal is a red result, not an error: the plan names it, and --apply then does nothing.
import type { View } from "@bundlebox/core";
import { quote } from "shell-quote";

export interface Guarded {
  refusals: string[];
  warnings: string[];
  /** The arguments that carry out this plan. */
  applyWith: string;
}

export function describePlan({ refusals, warnings }: Guarded, text: string, view: View): string {
  return [
    text,
    ...warnings.map((warning) => `${view.warn("warning:")} ${warning}`),
    ...refusals.map((refusal) => `${view.bad("refused:")} ${refusal}`),
  ].join("\n");
}

export function nextAfterPlan({ refusals, applyWith }: Guarded): string | undefined {
  return refusals.length > 0 ? undefined : applyWith;
}

/** Drops the lines whose condition did not hold. */
export function present(lines: (string | false | null | undefined)[]): string[] {
  return lines.flatMap((line) => line || []);
}

export function applyLine(
  words: string[],
  flags: Record<string, string | string[] | boolean | undefined>,
): string {
  const given = Object.entries(flags).flatMap(([flag, value]) => {
    if (value === true) return flag;
    // As a word of its own, a value that starts with a dash would read as a flag.
    return [value || []].flat().flatMap((text) => (text.startsWith("-") ? `${flag}=${text}` : [flag, text]));
  });
  return quote([...words, ...given, "--apply"]);
}
