// The rows of LiteLLM's price table, from its Python package, for the makers of the agents' default models.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export const LITELLM_VERSION = "1.115.1";
const MAKERS = new Set(["anthropic", "openai", "vertex_ai-language-models"]);
const RATES = {
  input: "input_cost_per_token",
  output: "output_cost_per_token",
  cache_read: "cache_read_input_token_cost",
  cache_write: "cache_creation_input_token_cost",
  cache_write_1h: "cache_creation_input_token_cost_above_1hr",
};

/** @returns {Record<string, any>} */
function download() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "litellm-"));
  try {
    const only = ["--quiet", "--no-deps", "--only-binary", ":all:", "--no-compile"];
    execFileSync("python3", [
      "-m",
      "pip",
      "install",
      ...only,
      "--target",
      folder,
      `litellm==${LITELLM_VERSION}`,
    ]);
    return JSON.parse(
      fs.readFileSync(path.join(folder, "litellm/model_prices_and_context_window_backup.json"), "utf8"),
    );
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/** @type {(listed: Record<string, number>, service: string) => object[]} */
function tiersOf(listed, service) {
  const longer = Object.keys(listed).flatMap(
    (key) => /^input_cost_per_token_above_(\d+)k_tokens$/.exec(key)?.[1] ?? [],
  );
  return [0, ...longer.map(Number)].map((thousands) => {
    const rates = Object.entries(RATES).flatMap(([name, key]) => {
      const rate =
        (thousands ? listed[`${key}_above_${thousands}k_tokens${service}`] : undefined) ??
        listed[key + service];
      return rate === undefined ? [] : [[name, Number((rate * 1e6).toPrecision(10))]];
    });
    return { above: thousands * 1000, ...Object.fromEntries(rates) };
  });
}

export function litellmRows() {
  return Object.entries(download()).flatMap(([model, listed]) => {
    const isPriced = (/** @type {string} */ service) =>
      listed[RATES.input + service] && listed[RATES.output + service];
    // A "latest" name moves from model to model.
    const isWanted = /^(?:claude|gpt|gemini)-/.test(model) && !/latest|audio|realtime|live|image/.test(model);
    if (
      !isWanted ||
      !MAKERS.has(listed.litellm_provider) ||
      !["chat", "responses"].includes(listed.mode) ||
      !isPriced("")
    )
      return [];
    const services = ["priority", "flex"]
      .filter((name) => isPriced(`_${name}`))
      .map((name) => [name, tiersOf(listed, `_${name}`)]);
    return {
      model,
      periods: [{ tiers: tiersOf(listed, "") }],
      services: services.length > 0 ? Object.fromEntries(services) : undefined,
    };
  });
}
