import { type Command, UserError } from "@bundlebox/core";
import { number, table } from "@bundlebox/lib-text";
import { loadPrices } from "@bundlebox/lib-usage";

const input = {
  model: { type: "string", positional: true, summary: "A model's name, or a part of several" },
} as const;

/** US dollars for a million tokens, in a call whose prompt has more tokens than `above`. */
interface Tier {
  above: number;
  input: number;
  cacheRead: number;
  cacheWrite: number;
  hourCacheWrite: number;
  output: number;
}

interface PriceList {
  source: string;
  date: string;
  models: { model: string; isOverride: boolean; tiers: Tier[] }[];
}

const command: Command<typeof input, PriceList> = {
  effect: "read",
  input,

  run({ model: wanted = "" }, host) {
    const prices = loadPrices(host.config);
    const part = wanted.trim().toLowerCase();
    const matching = prices.models().filter((model) => model.toLowerCase().includes(part));
    const models = (matching.length > 0 ? matching : [part]).flatMap((model) => {
      const listed = prices.tiers(model);
      if (!listed) return [];
      const tiers = listed.tiers.map(({ above, output, ...rates }) => {
        const { cache_read: cacheRead = rates.input, cache_write: cacheWrite = rates.input } = rates;
        return {
          above,
          input: rates.input,
          cacheRead,
          cacheWrite,
          hourCacheWrite: rates.cache_write_1h ?? cacheWrite,
          output,
        };
      });
      return { model, isOverride: listed.isOverride, tiers };
    });
    if (models.length > 0) return { source: prices.source, date: prices.date, models };
    throw new UserError(
      `No price is known for "${wanted}".`,
      `Set one in your config: { "tokens": { "prices": { ${JSON.stringify(part)}: { "input": 3, "output": 15 } } } }`,
    );
  },

  render({ source, date, models }, view) {
    const headings = ["Model", "Input", "Cache read", "Cache write", "For an hour", "Output"];
    const rows = models.flatMap(({ model, isOverride, tiers }) =>
      tiers.map((tier) => [
        tier.above > 0 ? `  over ${number(tier.above)} tokens` : `${model}${isOverride ? " (yours)" : ""}`,
        ...[tier.input, tier.cacheRead, tier.cacheWrite, tier.hourCacheWrite, tier.output].map(String),
      ]),
    );
    const note = `US dollars for a million tokens, from ${source}, as of ${date}. tokens.prices overrides them.`;
    return `${table([headings.map((text) => view.dim(text)), ...rows])}\n\n${view.dim(note)}`;
  },
  next: () => "session list --by model",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "tokens prices": typeof command;
  }
}
