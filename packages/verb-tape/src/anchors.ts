import type { Command } from "@bundlebox/core";
import type { TapeEntry } from "@bundlebox/lib-turn";
import { chooseTape, TAPE_INPUT, typed } from "./choose.ts";
import { describeAnchors } from "./describe.ts";

const input = { tape: { ...TAPE_INPUT, positional: true } } as const;

const command: Command<typeof input, { tape: string; anchors: TapeEntry<"anchor">[] }> = {
  effect: "read",
  input,
  async run({ tape: name }, host) {
    const { tape } = await chooseTape(host, name);
    return { tape: tape.name, anchors: await tape.read({ kinds: ["anchor"] }) };
  },
  render: ({ anchors }) => describeAnchors(anchors),
  next: ({ tape }) => `tape show ${typed(tape)}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "tape anchors": typeof command;
  }
}
