import type { Usage } from "@bundlebox/core";
import { asCount, asRecord } from "@bundlebox/lib-agent";

export function usedOf(value: unknown): Usage {
  const { input, output, reasoning, cache } = asRecord(value);
  const { read, write } = asRecord(cache);
  return {
    input: asCount(input),
    cacheRead: asCount(read),
    cacheWrite: asCount(write),
    output: asCount(output) + asCount(reasoning),
  };
}
