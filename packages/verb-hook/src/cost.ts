// A refusal that the agent does not accept costs a turn, in which its whole context is read again.
// Prices are in uncached input tokens, at the usual rates of a prompt cache. All of this is an estimate.
import type { Memory } from "./memory.ts";

const CHARACTERS_PER_TOKEN = 4;
/** An agent's own prompt and tools. */
const OVERHEAD_TOKENS = 25_000;
const CACHE_READ = 0.1;
/** A token that enters the context is written to the cache once, then read on some ten later turns. */
const PRICE_OF_KEPT_TOKEN = 1.25 + 10 * CACHE_READ;

/** Starts at one in three, and follows what this agent has done since. */
export function chanceOfInsisting(memory: Memory): number {
  const count = (type: string): number => memory.all().filter((note) => note.type === type).length;
  return (count("insisted") + 1) / (count("refused") + 3);
}

export function isWorthRefusing(
  memory: Memory,
  savedCharacters: number,
  chanceOfExtraTurn = chanceOfInsisting(memory),
): boolean {
  const given = memory.current("output").reduce((sum, { length }) => sum + length, 0);
  const turn = (OVERHEAD_TOKENS + given / CHARACTERS_PER_TOKEN) * CACHE_READ;
  return (savedCharacters / CHARACTERS_PER_TOKEN) * PRICE_OF_KEPT_TOKEN > chanceOfExtraTurn * turn;
}

/** True when this very call was refused before. It then passes, now and every time after. */
export function isInsisting(memory: Memory, key: string): boolean {
  const earlier = memory.all().findLast((note) => "key" in note && note.key === key);
  if (earlier?.type === "refused") memory.add({ type: "insisted", key });
  return earlier !== undefined;
}
