import type { Command } from "@bundlebox/core";
import list from "./list.ts";
import { renderStates, type TableState } from "./shelf.ts";

const command: Command<{}, { tables: TableState[] }> = {
  effect: "read",

  async run(input, host) {
    const { tables } = await list.run(input, host);
    return { tables: tables.filter(({ state }) => state !== "fresh") };
  },

  render: ({ tables }, view) => (tables.length > 0 ? renderStates(tables, view) : "Every table is fresh."),
  next: ({ tables }) => (tables.length > 0 ? "snapgen build" : "snapgen show layout"),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "snapgen stale": typeof command;
  }
}
