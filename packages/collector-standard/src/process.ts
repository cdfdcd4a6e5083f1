import type { Collector } from "@bundlebox/core";
import { commandOf, numberOption } from "./settings.ts";

export default (async (request) => {
  const limit = numberOption(request, "max_runtime_seconds") ?? Infinity;
  const started = performance.now();
  const { succeeded, exitCode, output } = await request.run(commandOf(request));
  const seconds = (performance.now() - started) / 1000;
  return {
    passed: succeeded && seconds <= limit,
    provenance: "observed",
    details: `exited with ${exitCode} after ${seconds.toFixed(2)} s${seconds > limit ? `, over ${limit} s` : ""}\n${output}`,
  };
}) satisfies Collector;
