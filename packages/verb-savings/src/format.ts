import { number } from "@bundlebox/lib-text";
import { dollars } from "@bundlebox/lib-usage";
import type { Range } from "./amounts.ts";

function span(low: number, high: number, format: (value: number) => string): string {
  const signed = (value: number): string =>
    `${value < 0 ? "-" : value > 0 ? "+" : ""}${format(Math.abs(value))}`;
  return [...new Set([signed(low), signed(high)])].join(" to ");
}

export function describeTokens({ low, high }: Range): string {
  // More digits would claim a precision that an estimate lacks.
  return span(low.tokens, high.tokens, (tokens) => number(Number(tokens.toPrecision(2))));
}

export function describeUsd({ low, high }: Range): string | undefined {
  return low.usd === null || high.usd === null ? undefined : span(low.usd, high.usd, dollars);
}
