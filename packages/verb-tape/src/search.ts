import type { Command } from "@bundlebox/core";
import type { TapeHit } from "@bundlebox/lib-turn";
import { HITS, openStore, SEARCHED_KINDS, searchTapes } from "@bundlebox/lib-turn/internal";
import { chooseTape, typed } from "./choose.ts";
import { describeHits } from "./describe.ts";

const input = {
  query: { type: "string", positional: true, required: true, summary: "Words that must all be there" },
  tape: { type: "string", summary: "Only this tape" },
  kinds: { type: "list", commas: true, choices: SEARCHED_KINDS, summary: "Only entries of these kinds" },
  limit: { type: "integer", min: 1, max: 1000, default: HITS, summary: "The most hits" },
} as const;

const command: Command<typeof input, { hits: TapeHit[] }> = {
  effect: "read",
  input,
  async run({ query: text, tape: wanted, kinds, limit }, host) {
    const tape = wanted === undefined ? undefined : (await chooseTape(host, wanted)).tape.name;
    return { hits: await searchTapes(host, await openStore(host), { tape, text, kinds, limit }) };
  },
  render: ({ hits }) => describeHits(hits, true),
  next: ({ hits: [first] }) => first && `tape show ${typed(first.tape)} --id ${first.id}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "tape search": typeof command;
  }
}
