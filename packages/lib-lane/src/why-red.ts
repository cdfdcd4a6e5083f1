import type { CheckRun } from "@bundlebox/core";
import { redTests } from "@bundlebox/lib-checks";
import { indent } from "@bundlebox/lib-text";

/** A red run's failing tests, or else the end of its output. */
export function whyRed({ tests, output }: CheckRun): string {
  const red = redTests(tests);
  if (red.length === 0) return lastLines(output);
  const shown = red
    .slice(0, 5)
    .map(({ file, name, message = "" }) => `${file}: ${name}\n${indent(message)}`.trimEnd());
  return [...shown, ...(red.length > shown.length ? [`and ${red.length - shown.length} more`] : [])].join(
    "\n",
  );
}

export function lastLines(output: string, most = 15): string {
  return output.split("\n").slice(-most).join("\n");
}
