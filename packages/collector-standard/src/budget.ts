import type { Collector } from "@bundlebox/core";
import { numberOption } from "./settings.ts";

export default ((request) => {
  const limited = Object.entries(request.spent).flatMap(([name, value]) => {
    const limit = numberOption(request, `max_${name}`);
    return limit === undefined ? [] : { name, value, limit };
  });
  if (limited.length === 0) {
    const names = Object.keys(request.spent).map((name) => `max_${name}`);
    throw new Error(`it needs one of these options: ${names.join(", ")}`);
  }
  const details = limited
    .map(({ name, value, limit }) => `${name}: ${value ?? "unavailable"} of ${limit}`)
    .join("\n");
  if (limited.some(({ value, limit }) => value !== null && value > limit))
    return { passed: false, provenance: "observed", details };
  if (limited.some(({ value }) => value === null)) return { passed: null, status: "missing", details };
  return { passed: true, provenance: "observed", details };
}) satisfies Collector;
