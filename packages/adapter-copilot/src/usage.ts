import type { Usage } from "@bundlebox/core";
import { asRecord, splitInput } from "@bundlebox/lib-agent";

export function usedOf(value: unknown): Usage {
  const usage = asRecord(value);
  return splitInput(usage.inputTokens, usage.cacheReadTokens, usage.cacheWriteTokens, usage.outputTokens);
}
