import type { Command } from "@bundlebox/core";
import { chooseTape, TAPE_INPUT, typed } from "./choose.ts";
import { HANDOFF_INPUT } from "./tools.ts";

const input = { ...HANDOFF_INPUT, tape: TAPE_INPUT } as const;

const command: Command<typeof input, { tape: string; name: string; id: number }> = {
  effect: "read",
  input,
  async run({ tape: wanted, ...anchor }, host) {
    const { tape } = await chooseTape(host, wanted);
    return { tape: tape.name, name: anchor.name, id: await tape.handoff(anchor) };
  },
  render: ({ tape, name, id }) => `The view of ${tape} now starts at ${name} (#${id}).`,
  next: ({ tape }) => `tape show ${typed(tape)}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "tape handoff": typeof command;
  }
}
