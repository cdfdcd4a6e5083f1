import type { Command } from "@bundlebox/core";
import { chooseTape, TAPE_INPUT, typed } from "./choose.ts";

const input = {
  name: { type: "string", positional: true, required: true, summary: "The new tape's name" },
  tape: TAPE_INPUT,
} as const;

const command: Command<typeof input, { tape: string; from: string }> = {
  effect: "read",
  input,
  async run({ name, tape: wanted }, host) {
    const { tape } = await chooseTape(host, wanted);
    return { tape: (await tape.fork(name)).name, from: tape.name };
  },
  render: ({ tape, from }) => `${tape} starts from the view of ${from}.`,
  next: ({ tape }) => `chat --tape ${typed(tape)}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "tape fork": typeof command;
  }
}
