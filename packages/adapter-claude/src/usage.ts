import type { Usage } from "@bundlebox/core";
import { asCount, asRecord } from "@bundlebox/lib-agent";

export function usedOf(value: unknown): Usage {
  const usage = asRecord(value);
  return {
    input: asCount(usage.input_tokens),
    cacheRead: asCount(usage.cache_read_input_tokens),
    cacheWrite: asCount(usage.cache_creation_input_tokens),
    output: asCount(usage.output_tokens),
  };
}
