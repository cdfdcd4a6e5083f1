import fs from "node:fs";
import type { Config, Usage } from "@bundlebox/core";
import { promptTokens } from "./spending.ts";

/** US dollars for a million tokens. */
export interface Rates {
  input: number;
  output: number;
  /** Each cache rate that is absent is the one before it, or `input`. */
  cache_read?: number;
  cache_write?: number;
  cache_write_1h?: number;
}

/** The rates for a whole call whose prompt has more tokens than `above`. */
type Tier = Rates & { above: number };

interface Listed {
  model: string;
  pattern: string;
  periods: { from?: string; tiers: Tier[] }[];
  services?: Record<string, Tier[]>;
}

interface Period {
  from: number;
  tiers: Tier[];
  isOverride: boolean;
}

/** What is priced: one call, or with `prompt`, the sum of calls whose prompts are in one tier. */
export interface Priced {
  model: string;
  used: Usage;
  hourCacheWrite?: number;
  /** Defaults to now. */
  time?: number;
  /** The tokens sent in one call. Defaults to all of `used` but its output; give 0 for a sum at base rates. */
  prompt?: number;
}

export interface Cost {
  usd: number;
  /** Had every input token been billed at the plain input rate. */
  withoutCacheUsd: number;
}

export interface Prices {
  source: string;
  date: string;
  /** The shipped models, then the user's own. */
  models(): string[];
  /** The prompt sizes above which some model's rates change. */
  thresholds(): number[];
  tiers(model: string, time?: number): { tiers: Tier[]; isOverride: boolean } | null;
  /** Null for a model that has no price. */
  cost(priced: Priced): Cost | null;
}

declare module "@bundlebox/core" {
  interface Config {
    tokens: { prices: Record<string, Rates & { long_context?: Tier }> };
  }
}

export function loadPrices(config: Partial<Config>): Prices {
  const table = JSON.parse(fs.readFileSync(new URL("../prices.json", import.meta.url), "utf8")) as {
    source: string;
    date: string;
    models: Listed[];
  };
  const overrides = new Map(
    Object.entries(config.tokens?.prices ?? {}).map(([model, { long_context: long, ...base }]) => [
      model.toLowerCase(),
      [{ ...base, above: 0 }, ...(long ? [long] : [])],
    ]),
  );
  const periodsByModel = new Map<string, Period[]>();
  const tiersOf: Prices["tiers"] = (model, time = Date.now()) => {
    if (!periodsByModel.has(model)) periodsByModel.set(model, periodsOf(model, table.models, overrides));
    return periodsByModel.get(model)?.findLast(({ from }) => from <= time) ?? null;
  };

  return {
    source: table.source,
    date: table.date,
    models: () => [...new Set([...table.models.map(({ model }) => model), ...overrides.keys()])],
    thresholds() {
      const shipped = table.models.flatMap(({ periods }) => periods.flatMap(({ tiers }) => tiers));
      const all = [...shipped, ...[...overrides.values()].flat()].map(({ above }) => above);
      return [...new Set(all)].filter(Boolean).toSorted((a, b) => a - b);
    },
    tiers: tiersOf,
    cost({ model, used, hourCacheWrite = 0, time, prompt }) {
      const sent = promptTokens(used);
      const rates = tiersOf(model, time)?.tiers.findLast(
        ({ above }) => above === 0 || (prompt ?? sent) > above,
      );
      if (!rates) return null;
      const { input, output, cache_read: read = input, cache_write: write = input } = rates;
      const writes =
        (used.cacheWrite - hourCacheWrite) * write + hourCacheWrite * (rates.cache_write_1h ?? write);
      return {
        usd: (used.input * input + used.cacheRead * read + writes + used.output * output) / 1e6,
        withoutCacheUsd: (sent * input + used.output * output) / 1e6,
      };
    },
  };
}

/** Oldest first. A service with rates of its own is named in brackets, as in `gpt-5.5 (priority)`. */
function periodsOf(model: string, shipped: Listed[], overrides: Map<string, Tier[]>): Period[] {
  const [, name = "", service] = /^(.*?)(?: \((\w+)\))?$/s.exec(model.toLowerCase()) ?? [];
  const bare = bareName(name);
  const own = [name, bare, bare.replace(/-\d{8}$/, "")]
    .map((key) => overrides.get(service ? `${key} (${service})` : key))
    .find(Boolean);
  if (own) return [{ from: -Infinity, tiers: own, isOverride: true }];

  const listed =
    shipped.find((row) => row.model === bare) ??
    shipped.find(({ pattern }) => new RegExp(pattern, "y").test(bare));
  if (service) {
    const tiers = listed?.services?.[service];
    return tiers ? [{ from: -Infinity, tiers, isOverride: false }] : [];
  }
  return (listed?.periods ?? []).map(({ from, tiers }) => ({
    from: from ? Date.parse(from) : -Infinity,
    tiers,
    isOverride: false,
  }));
}

/** Drops what gateways and clouds put around a model's name: `anthropic/…`, `us.anthropic.…-v1:0`, `…[1m]`. */
function bareName(name: string): string {
  return name.replace(/^.*\/|^(?:[a-z]+\.)?anthropic\./, "").replace(/-v\d+:\d+$|\[1m\]$/, "");
}
