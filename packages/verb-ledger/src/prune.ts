import fs from "node:fs";
import path from "node:path";
import { type Host, type PlannedCommand, UserError } from "@bundlebox/core";
import { type Database, logOn, transaction } from "@bundlebox/core/storage";
import { count, indent, number, table } from "@bundlebox/lib-text";
import { parseSince } from "@bundlebox/lib-usage";
import { readExport, writeExport } from "./export-file.ts";
import {
  entriesIn,
  flagOf,
  restartProjections,
  type Store,
  storeOf,
  USER_INPUT,
  withDatabase,
} from "./store.ts";

const input = {
  before: {
    type: "string",
    default: "90d",
    summary: "Only what was recorded before this: a span such as 30d, or a date",
  },
  user: USER_INPUT,
} as const;

interface Pruning extends Store {
  before: string;
  entries: number;
  pruned: number;
  types: Record<string, number>;
}

const command: PlannedCommand<typeof input, Pruning, Pruning & { archive: string | null }> = {
  effect: "write",
  input,

  plan({ before, user }, host) {
    const request = {
      ...storeOf(host, user),
      before: new Date(parseSince(before, "--before")).toISOString(),
    };
    return withDatabase(host, request, (database) => choose(host, database, request));
  },

  renderPlan({ path: ledger, before, entries, pruned, types }) {
    const all = `${count(entries, "entry", "entries")} in ${ledger}`;
    if (pruned === 0) return `Of the ${all}, none from before ${before} can go.`;
    const rows = Object.entries(types).map(([type, amount]) => [type, number(amount)]);
    return `Of the ${all}, ${number(pruned)} from before ${before} can be archived and removed:\n${indent(table(rows))}`;
  },
  nextAfterPlan: (plan) =>
    plan.pruned > 0 ? `ledger prune --before ${plan.before}${flagOf(plan)} --apply` : undefined,

  apply: (plan, host) =>
    withDatabase(host, plan, async (database) => {
      const stateBefore = stateOf(database);
      const chosen = await choose(host, database, plan);
      if (chosen.pruned === 0) return { ...chosen, archive: null };

      const folder = path.join(path.dirname(plan.path), "archive");
      fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
      const archive = path.join(
        folder,
        `pruned-${new Date().toISOString().replaceAll(/[:.]/g, "-")}.jsonl.gz`,
      );
      await writeExport(archive, plan.ledger, entriesIn(database, "entries JOIN going USING (seq)"));
      await readExport(archive);

      transaction(database, () => {
        // An entry that came meanwhile may need one of those that were chosen.
        if (stateOf(database) !== stateBefore) {
          fs.rmSync(archive);
          throw new UserError(
            "The ledger changed while it was being pruned, so nothing was removed.",
            "Run it again.",
          );
        }
        database.exec("DELETE FROM entries WHERE seq IN going");
        restartProjections(database);
      });
      giveBackSpace(database, host);
      return { ...chosen, archive };
    }),

  render: ({ pruned, archive }) =>
    archive
      ? `Removed ${count(pruned, "entry", "entries")}. Importing ${archive} brings them back.`
      : "Nothing was removed.",
  next: (result) => `ledger verify${flagOf(result)}`,
};

/** Asks the plugins, and leaves their answer in the temporary table `going`. */
async function choose(host: Host, database: Database, request: Store & { before: string }): Promise<Pruning> {
  const { ledger, before } = request;
  const seqs = await host.hooks.collect("prune", { ledger, before, read: logOn(database).read });
  database.exec("CREATE TEMP TABLE going (seq INTEGER PRIMARY KEY)");
  database
    .prepare(
      "INSERT INTO going SELECT seq FROM entries WHERE seq IN (SELECT value FROM json_each(?)) AND time < ?",
    )
    .run(JSON.stringify(seqs), before);
  const types = database
    .prepare("SELECT type, count(*) AS amount FROM entries WHERE seq IN going GROUP BY type")
    .all() as { type: string; amount: number }[];
  return {
    ...request,
    entries: (database.prepare("SELECT count(*) AS entries FROM entries").get() as { entries: number })
      .entries,
    pruned: types.reduce((sum, { amount }) => sum + amount, 0),
    types: Object.fromEntries(types.map(({ type, amount }) => [type, amount])),
  };
}

function stateOf(database: Database): string {
  return JSON.stringify(database.prepare("SELECT count(*), max(seq) FROM entries").get());
}

function giveBackSpace(database: Database, host: Host): void {
  try {
    database.exec("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
  } catch {
    host.notify({
      type: "warning",
      text: "The file could not be made smaller now. New entries will use the freed room.",
    });
  }
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "ledger prune": typeof command;
  }
}
