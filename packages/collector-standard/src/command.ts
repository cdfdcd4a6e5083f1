import type { Collector } from "@bundlebox/core";
import { commandOf } from "./settings.ts";

export default (async (request) => {
  const { succeeded, exitCode, output } = await request.run(commandOf(request));
  return { passed: succeeded, details: `exited with ${exitCode}\n${output}` };
}) satisfies Collector;
