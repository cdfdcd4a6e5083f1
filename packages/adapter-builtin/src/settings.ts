import { type Config, type Environment, UserError } from "@bundlebox/core";

export const AGENT = "builtin";

/** `address` is the variable that the vendor's own SDK reads, and `path` is what that SDK adds to it. */
const PROVIDERS = {
  anthropic: {
    keys: ["ANTHROPIC_API_KEY"],
    address: "ANTHROPIC_BASE_URL",
    url: "https://api.anthropic.com",
    path: "/v1",
  },
  openai: {
    keys: ["OPENAI_API_KEY"],
    address: "OPENAI_BASE_URL",
    url: "https://api.openai.com/v1",
    path: "",
  },
  google: {
    keys: ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
    address: "GOOGLE_GEMINI_BASE_URL",
    url: "https://generativelanguage.googleapis.com",
    path: "/v1beta",
  },
  // A key of its own, so that OpenAI's never goes to another's server.
  compatible: {
    keys: ["OPENAI_COMPATIBLE_API_KEY"],
    address: "OPENAI_COMPATIBLE_BASE_URL",
    url: "",
    path: "",
  },
};

export interface Endpoint {
  provider: keyof typeof PROVIDERS;
  model: string;
  url: string;
  /** The variable that holds the key. A compatible server may need none. */
  key: string | undefined;
  /** The variable that may hold the address. */
  address: string;
}

declare module "@bundlebox/core" {
  interface Config {
    builtin: { base_url: string; mask_above: number };
  }
}

/** Where `provider:model` is reached. Throws when something is missing. */
export function endpointOf(named: string, config: Config, env: Environment): Endpoint {
  const [, provider = "", model = ""] = /^(\w+):(.+)$/.exec(named.trim()) ?? [];
  if (!Object.hasOwn(PROVIDERS, provider))
    throw new UserError(
      named
        ? `The built-in agent cannot tell whose model "${named}" is.`
        : "The built-in agent has no model.",
      `Set turn.model to provider:model, with one of ${Object.keys(PROVIDERS).join(", ")}, and put its API key in the environment. Comma commands need neither.`,
    );
  const known = provider as Endpoint["provider"];
  const { keys, address, url: own, path } = PROVIDERS[known];
  const key = keys.find((name) => env[name]?.trim());
  if (!key && known !== "compatible")
    throw new UserError(`There is no API key for ${provider}.`, `Set ${keys[0]}. Comma commands need none.`);
  const url = config.builtin.base_url.trim() || (env[address] || own).replace(/\/$/, "") + path;
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
    throw new UserError(
      `${provider}:${model} has no http or https endpoint.`,
      "Set builtin.base_url, such as to http://localhost:11434/v1.",
    );
  return { provider: known, model, url, key, address };
}
