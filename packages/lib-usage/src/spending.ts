import type { Usage } from "@bundlebox/core";
import type { Spending } from "./queries.ts";

export function totalTokens({ input, cacheRead, cacheWrite, output }: Usage): number {
  return input + cacheRead + cacheWrite + output;
}

/** All that was sent, cached or not. */
export function promptTokens({ input, cacheRead, cacheWrite }: Usage): number {
  return input + cacheRead + cacheWrite;
}

export function noSpending(): Spending {
  const used = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };
  return { replies: 0, used, costUsd: 0, pricedUsd: 0, cacheDiscountUsd: 0, unpriced: [] };
}

/** Adds to `sum` in place. */
export function addSpending<Sum extends Spending>(sum: Sum, more: Spending): Sum {
  sum.replies += more.replies;
  sum.used.input += more.used.input;
  sum.used.cacheRead += more.used.cacheRead;
  sum.used.cacheWrite += more.used.cacheWrite;
  sum.used.output += more.used.output;
  sum.pricedUsd += more.pricedUsd;
  sum.cacheDiscountUsd += more.cacheDiscountUsd;
  for (const model of more.unpriced) if (!sum.unpriced.includes(model)) sum.unpriced.push(model);
  sum.costUsd = sum.unpriced.length > 0 ? null : sum.pricedUsd;
  return sum;
}

export function sumSpending(parts: Iterable<Spending>): Spending {
  const sum = noSpending();
  for (const part of parts) addSpending(sum, part);
  return sum;
}

export function dollars(usd: number): string {
  return `$${usd.toFixed(usd > 0 && usd < 1 ? 4 : 2).replaceAll(/\B(?=(\d{3})+\.)/g, ",")}`;
}
