/** Tokens sent or received, and their list price. The price is null when a model has none. */
export interface Amount {
  tokens: number;
  usd: number | null;
}

/** Positive is saved, negative is spent. */
export interface Range {
  low: Amount;
  high: Amount;
}

export const NOTHING: Amount = { tokens: 0, usd: 0 };

export function sum(amounts: readonly Amount[]): Amount {
  return amounts.reduce(
    (a, b) => ({ tokens: a.tokens + b.tokens, usd: a.usd === null || b.usd === null ? null : a.usd + b.usd }),
    NOTHING,
  );
}

/** Adding 0 turns -0 into 0. */
export function times({ tokens, usd }: Amount, factor: number): Amount {
  return factor === 0
    ? NOTHING
    : { tokens: tokens * factor + 0, usd: usd === null ? null : usd * factor + 0 };
}

export function sumRanges(ranges: readonly Range[]): Range {
  return { low: sum(ranges.map(({ low }) => low)), high: sum(ranges.map(({ high }) => high)) };
}
