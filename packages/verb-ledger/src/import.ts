import path from "node:path";
import { type PlannedCommand, UserError } from "@bundlebox/core";
import { transaction } from "@bundlebox/core/storage";
import { commandLine } from "@bundlebox/lib-process";
import { count, number } from "@bundlebox/lib-text";
import { readExport } from "./export-file.ts";
import { lacking, merge } from "./merge.ts";
import { flagOf, type Store, storeOf, USER_INPUT, withDatabase } from "./store.ts";

const input = {
  file: {
    type: "string",
    positional: true,
    required: true,
    summary: "An export, or an archive that prune wrote",
  },
  user: USER_INPUT,
} as const;

interface Import extends Store {
  file: string;
  entries: number;
  /** Those that the ledger lacks, or lacked. */
  added: number;
}

const command: PlannedCommand<typeof input, Import, Import> = {
  effect: "write",
  input,

  plan({ file: named, user }, host) {
    const [store, file] = [storeOf(host, user), path.resolve(host.cwd, named)];
    return withDatabase(host, store, async (database) => {
      const isLacking = lacking(database);
      let added = 0;
      const { ledger, entries } = await readExport(file, (entry) => (added += Number(isLacking(entry))));
      if (ledger !== store.ledger)
        throw new UserError(
          `${file} is an export of a ${ledger} ledger.`,
          user ? "Leave out --user." : "Add --user.",
        );
      return { ...store, file, entries, added };
    });
  },

  renderPlan: ({ entries, added, path: ledger }) =>
    `The export is whole. ${ledger} lacks ${number(added)} of its ${count(entries, "entry", "entries")}.`,
  nextAfterPlan: (plan) =>
    plan.added > 0 ? `ledger import ${commandLine([plan.file])}${flagOf(plan)} --apply` : undefined,

  apply: (plan, host) =>
    withDatabase(host, plan, async (database) => {
      // A temporary table takes no lock on the ledger, and the whole file is checked before any of it is added.
      database.exec(
        "CREATE TEMP TABLE incoming (seq INTEGER PRIMARY KEY, time, stream, type, version, data); BEGIN",
      );
      const hold = database.prepare("INSERT INTO incoming VALUES (?, ?, ?, ?, ?, ?)");
      await readExport(plan.file, ({ seq, time, stream, type, version, data }) =>
        hold.run(seq, time, stream, type, version, data),
      );
      database.exec("COMMIT");
      return { ...plan, added: transaction(database, () => merge(database, "incoming")) };
    }),

  render: ({ added }) => (added > 0 ? `Added ${count(added, "entry", "entries")}.` : "Nothing was added."),
  next: (result) => `ledger verify${flagOf(result)}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "ledger import": typeof command;
  }
}
