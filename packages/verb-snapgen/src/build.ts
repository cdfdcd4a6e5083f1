import type { Command } from "@bundlebox/core";
import { openIndex } from "@bundlebox/lib-index";
import { renderStates, stateOf, TABLE_NAMES, type TableState, write, writeContents } from "./shelf.ts";

const input = {
  only: { type: "list", commas: true, choices: TABLE_NAMES, summary: "Build only these tables" },
  force: { type: "boolean", summary: "Build fresh tables too" },
} as const;

const command: Command<typeof input, { tables: TableState[] }> = {
  effect: "read",
  input,

  async run({ only = TABLE_NAMES, force }, host) {
    const index = await openIndex(host);
    const tables: TableState[] = [];
    for (const name of TABLE_NAMES) {
      const before = await stateOf(name, index, host);
      if (only.includes(name) && (force || before.state !== "fresh")) {
        await write(name, index, host);
        tables.push({ ...(await stateOf(name, index, host)), state: "built" });
      } else tables.push(before);
      host.signal.throwIfAborted();
    }
    writeContents(tables, host);
    return { tables: tables.filter(({ name }) => only.includes(name)) };
  },

  render: ({ tables }, view) => renderStates(tables, view),
  next: ({ tables }) => `snapgen show ${tables[0]?.name}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "snapgen build": typeof command;
  }
}
