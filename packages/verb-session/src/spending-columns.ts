import { type Spending, totalTokens } from "@bundlebox/lib-usage";

export const SPENDING_COLUMNS = {
  replies: "number",
  input: "number",
  cache_read: "number",
  cache_write: "number",
  output: "number",
  tokens: "number",
  cost_usd: "number",
} as const;

export function spendingRow({
  replies,
  used,
  costUsd,
}: Spending): Record<keyof typeof SPENDING_COLUMNS, number | null> {
  const { input, cacheRead, cacheWrite, output } = used;
  return {
    replies,
    input,
    cache_read: cacheRead,
    cache_write: cacheWrite,
    output,
    tokens: totalTokens(used),
    cost_usd: costUsd,
  };
}
