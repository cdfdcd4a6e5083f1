import type { Usage } from "@bundlebox/core";

export function sumUsage(usages: Usage[]): Usage {
  const total = (key: keyof Usage): number => usages.reduce((sum, usage) => sum + usage[key], 0);
  return {
    input: total("input"),
    cacheRead: total("cacheRead"),
    cacheWrite: total("cacheWrite"),
    output: total("output"),
  };
}

export function tokensIn({ input, cacheRead, cacheWrite, output }: Usage): number {
  return input + cacheRead + cacheWrite + output;
}
