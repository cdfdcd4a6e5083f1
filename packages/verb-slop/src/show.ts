import type { View } from "@bundlebox/core";
import { clip } from "@bundlebox/lib-text";
import type { Hit } from "./review.ts";

export function rowOf(file: string, { line, rule, text }: Hit, view: View): string[] {
  return [`${file}:${line}`, view.warn(rule), clip(text, 80)];
}

/** A name that a shell could misread is left for the user to type. */
export function fixCommand(file: string): string {
  return `slop fix ${/^[\w./-]+$/.test(file) ? file : "<file>"}`;
}
