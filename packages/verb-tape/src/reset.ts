import type { Command } from "@bundlebox/core";
import { describeReset, resetTape } from "./archive.ts";
import { chooseTape, TAPE_INPUT, typed } from "./choose.ts";

const input = { tape: { ...TAPE_INPUT, positional: true } } as const;

const command: Command<typeof input, { tape: string; archive: string }> = {
  effect: "read",
  input,
  async run({ tape: wanted }, host) {
    const { tape } = await chooseTape(host, wanted);
    return { tape: tape.name, archive: await resetTape(host, tape) };
  },
  render: ({ archive }) => describeReset(archive),
  next: ({ tape }) => `chat --tape ${typed(tape)}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "tape reset": typeof command;
  }
}
