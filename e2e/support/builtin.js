// The built-in agent's side of the scripted API.
import { countTokens } from "gpt-tokenizer";
import { startScriptedApi } from "./scripted-api.js";

/** One model for each protocol. */
export const MODELS = [
  "anthropic:claude-sonnet-4-5",
  "openai:gpt-5",
  "google:gemini-2.5-pro",
  "compatible:local-model",
];

export const call = (name, input) => ({ tools: [{ name, input }] });

/** `env` points the agent at it, with dummy keys. */
export async function scriptedModel(model, turns) {
  const requests = [];
  const server = await startScriptedApi({
    port: 0,
    turns,
    earlier: [],
    onRequest: (each) => requests.push(each),
  });
  const total = (key) => requests.reduce((sum, { usage }) => sum + (usage?.[key] ?? 0), 0);
  return {
    requests,
    env: {
      BB_TURN_MODEL: model,
      BB_BUILTIN_BASE_URL: `http://127.0.0.1:${server.address().port}/v1`,
      ANTHROPIC_API_KEY: "dummy-key-1",
      OPENAI_API_KEY: "dummy-key-2",
      GEMINI_API_KEY: "dummy-key-3",
    },
    billed: () =>
      Object.fromEntries(["input", "cacheRead", "cacheWrite", "output"].map((key) => [key, total(key)])),
    close: () => void server.close().closeAllConnections(),
  };
}

/** A request's tools and system prompt, then each message, as sent. A cache breakpoint is no part of what is cached. */
export function piecesOf({ body }) {
  const { messages, input, contents, ...head } = body;
  return [head, ...(messages ?? input ?? contents)].map((piece) =>
    JSON.stringify(piece, (key, value) => (key === "cache_control" ? undefined : value)),
  );
}

/** Lines of code, cut to 2,000 o200k tokens. */
export const RESULT_OF_2000_TOKENS = (() => {
  let text = "";
  for (let n = 0; countTokens(text) < 2000; n++)
    text += `export const total${n} = items.reduce(addPrice, ${n});\n`;
  return text;
})();

/**
 * Input cost in uncached tokens, at Anthropic's ratios: a cache read is 0.1 and a write 1.25. A request reads what the
 * one before it sent, if it starts with all of that. Otherwise it reads only the tools and the system prompt.
 */
export function costOf(requests) {
  const sizes = new Map();
  const tokensOf = (pieces) =>
    pieces.reduce(
      (sum, piece) => sum + (sizes.get(piece) ?? sizes.set(piece, countTokens(piece)).get(piece)),
      0,
    );
  const all = requests.map(piecesOf);
  return all.reduce((cost, now, at) => {
    const before = all[at - 1] ?? [];
    const read = tokensOf(before.every((piece, index) => piece === now[index]) ? before : before.slice(0, 1));
    return cost + 0.1 * read + 1.25 * (tokensOf(now) - read);
  }, 0);
}
