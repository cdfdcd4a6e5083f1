import type { Collector } from "@bundlebox/core";
import { commandOf } from "./settings.ts";

/** The command reads the question as JSON, and prints a line of JSON: `{ "passed": true, "reason": "..." }`. */
export default (async (request) => {
  const { goal, checks, changes } = request;
  const { succeeded, exitCode, output } = await request.run(
    commandOf(request),
    JSON.stringify({ goal, checks, changes }),
  );
  if (!succeeded) throw new Error(`it exited with ${exitCode}\n${output}`);
  const line = output.split("\n").findLast((text) => text.startsWith("{"));
  const { passed, reason } = JSON.parse(line ?? "{}") as Record<string, unknown>;
  if (typeof passed !== "boolean")
    throw new Error('it printed no line such as {"passed": true, "reason": "..."}');
  return { passed, provenance: "evaluated", details: String(reason ?? ""), artifact: output };
}) satisfies Collector;
