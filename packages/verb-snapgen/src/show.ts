import type { Command } from "@bundlebox/core";
import { openIndex } from "@bundlebox/lib-index";
import { render, TABLE_NAMES } from "./shelf.ts";

const input = {
  table: {
    type: "string",
    positional: true,
    required: true,
    choices: TABLE_NAMES,
    summary: "The table's name",
  },
} as const;

const command: Command<typeof input, { name: string; text: string }> = {
  effect: "read",
  input,
  run: async ({ table }, host) => ({ name: table, text: await render(table, await openIndex(host), host) }),
  render: ({ text }) => text.trimEnd(),
  next: () => "snapgen skeleton <file>",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "snapgen show": typeof command;
  }
}
