// Rewrites prices.json from genai-prices (MIT), Pydantic's public table, and for models that it lacks, from
// LiteLLM's (MIT). Run it after raising their versions.
import { execSync } from "node:child_process";
import fs from "node:fs";
import { waitForUpdate } from "@pydantic/genai-prices";
import { LITELLM_VERSION, litellmRows } from "./litellm-prices.js";

const SOURCE = "@pydantic/genai-prices";
/** The makers of the models that coding agents use. A reseller's own prices are not known from a transcript. */
const MAKERS = [
  "anthropic",
  "openai",
  "google",
  "x-ai",
  "deepseek",
  "mistral",
  "moonshotai",
  "minimax",
  "zai",
];
const RATES = {
  input: "input_mtok",
  output: "output_mtok",
  cache_read: "cache_read_mtok",
  cache_write: "cache_write_mtok",
  cache_write_1h: "cache_write_1h_mtok",
};

/** @param {string} text */
const literal = (text) => text.toLowerCase().replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&");

/**
 * A rule for a model's name, as a regular expression that is tried at the name's start.
 * @param {any} rule
 * @returns {string}
 */
function patternOf(rule) {
  if (rule.or) return `(?:${rule.or.map(patternOf).join("|")})`;
  if (rule.and) return rule.and.map((/** @type {any} */ part) => `(?=${patternOf(part)})`).join("");
  if (rule.equals) return `${literal(rule.equals)}$`;
  if (rule.starts_with) return literal(rule.starts_with);
  if (rule.ends_with) return `.*${literal(rule.ends_with)}$`;
  if (rule.contains) return `.*${literal(rule.contains)}`;
  if (rule.regex) return `.*(?:${rule.regex})`;
  throw new Error(`Unknown rule ${JSON.stringify(rule)}`);
}

/**
 * The base rates, then those for each longer prompt.
 * @param {any} prices
 */
function tiersOf(prices) {
  const given = Object.entries(RATES).filter(([, key]) => prices[key] !== undefined);
  /** @type {(key: string) => { start: number, price: number }[]} */
  const stepsOf = (key) => [
    { start: 0, price: prices[key].base ?? prices[key] },
    ...(prices[key].tiers ?? []),
  ];
  const starts = new Set(given.flatMap(([, key]) => stepsOf(key).map(({ start }) => start)));
  return [...starts]
    .toSorted((a, b) => a - b)
    .map((above) => ({
      above,
      ...Object.fromEntries(
        given.map(([name, key]) => [name, stepsOf(key).findLast(({ start }) => start <= above)?.price]),
      ),
    }));
}

/** @param {any} model */
function rowOf({ id, match, prices, price_variants: variants = [] }) {
  /** @type {any[]} */
  const periods = Array.isArray(prices) ? prices : [{ prices }];
  // No cost is better than a wrong one: these are priced by the time of day, or not by the token.
  if (
    periods.some(
      (period) => period.constraint?.start_time || !period.prices.output_mtok || !period.prices.input_mtok,
    )
  )
    return [];
  const services = variants
    .filter((/** @type {any} */ { when }) => when.service_tier && when.service_tier !== "default")
    .map((/** @type {any} */ variant) => [
      variant.when.service_tier,
      tiersOf({ ...periods.at(-1).prices, ...variant.prices }),
    ]);
  return {
    model: id,
    pattern: patternOf(match),
    periods: periods.map((period) => ({
      from: period.constraint?.start_date,
      tiers: tiersOf(period.prices),
    })),
    services: services.length > 0 ? Object.fromEntries(services) : undefined,
  };
}

const providers = (await waitForUpdate()) ?? [];
/** @type {{ model: string, pattern: string }[]} */
const rows = MAKERS.flatMap((maker) =>
  (providers.find(({ id }) => id === maker)?.models ?? [])
    // Google resells Claude.
    .filter(({ id }) => maker === "anthropic" || !id.startsWith("claude"))
    .flatMap(rowOf),
);
const isListed = (/** @type {string} */ name) =>
  rows.some(({ pattern }) => new RegExp(pattern, "y").test(name));
for (const row of litellmRows())
  if (!isListed(row.model)) rows.push({ ...row, pattern: `${literal(row.model)}$` });
const manifest = JSON.parse(fs.readFileSync(new URL("package.json", import.meta.url), "utf8"));
const version = manifest.devDependencies[SOURCE];
const published = JSON.parse(execSync(`npm view ${SOURCE} time --json`, { encoding: "utf8" }))[version];
const head = `"source":"genai-prices ${version} and LiteLLM ${LITELLM_VERSION}","date":"${published.slice(0, 10)}"`;
const lines = rows.map((row) => JSON.stringify(row)).join(",\n");
fs.writeFileSync(new URL("prices.json", import.meta.url), `{${head},"models":[\n${lines}\n]}\n`);
console.log(`${rows.length} models, as of ${published.slice(0, 10)}`);
