import type { Command } from "@bundlebox/core";
import { openIndex } from "@bundlebox/lib-index";
import { renderStates, stateOf, TABLE_NAMES, type TableState } from "./shelf.ts";

const command: Command<{}, { tables: TableState[] }> = {
  effect: "read",

  async run(_input, host) {
    const index = await openIndex(host);
    return { tables: await Promise.all(TABLE_NAMES.map((name) => stateOf(name, index, host))) };
  },

  render: ({ tables }, view) => renderStates(tables, view),
  next: ({ tables }) =>
    tables.every(({ state }) => state === "fresh") ? "snapgen show layout" : "snapgen build",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "snapgen list": typeof command;
  }
}
