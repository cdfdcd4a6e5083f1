import path from "node:path";
import type { PlannedCommand } from "@bundlebox/core";
import { commandLine } from "@bundlebox/lib-process";
import { count } from "@bundlebox/lib-text";
import { type Contents, writeExport } from "./export-file.ts";
import { entriesIn, type Store, storeOf, USER_INPUT, withDatabase } from "./store.ts";

const input = {
  file: {
    type: "string",
    positional: true,
    required: true,
    summary: "A new file; a name that ends in .gz is compressed",
  },
  user: USER_INPUT,
} as const;

const command: PlannedCommand<typeof input, Store & { file: string }, Contents & { file: string }> = {
  effect: "write",
  atOnce: true,
  input,
  plan: ({ file, user }, host) => ({ ...storeOf(host, user), file: path.resolve(host.cwd, file) }),
  renderPlan: () => "",
  apply: ({ file, ...store }, host) =>
    withDatabase(host, store, async (database) => ({
      file,
      ...(await writeExport(file, store.ledger, entriesIn(database))),
    })),
  render: ({ file, ledger, entries }) =>
    `Wrote the ${ledger} ledger's ${count(entries, "entry", "entries")} to ${file}.`,
  next: ({ file }) => `ledger verify ${commandLine([file])}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "ledger export": typeof command;
  }
}
