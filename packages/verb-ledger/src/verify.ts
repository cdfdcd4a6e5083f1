import fs from "node:fs";
import path from "node:path";
import { type Command, isUserError, messageOf, type View } from "@bundlebox/core";
import { type Database, openDatabase } from "@bundlebox/core/storage";
import { count, indent, listSome } from "@bundlebox/lib-text";
import { readExport } from "./export-file.ts";
import { flagOf, type Store, storeOf, USER_INPUT } from "./store.ts";

const input = {
  file: { type: "string", positional: true, summary: "An export to check, in place of a ledger" },
  user: USER_INPUT,
} as const;

interface Verified extends Store {
  isExport: boolean;
  /** Null when they cannot be counted. */
  entries: number | null;
  problems: string[];
}

/** Each query names what is at fault. */
const CHECKS: Record<string, string> = {
  "SQLite finds the file damaged": "SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'",
  "These entries' data is not JSON": "SELECT seq FROM entries WHERE NOT json_valid(data)",
  "These entries have no time": "SELECT seq FROM entries WHERE unixepoch(time) IS NULL",
  "These projections have rows that are not JSON":
    "SELECT DISTINCT name FROM projection_rows WHERE NOT json_valid(data)",
  "These projections rest on entries that are gone":
    "SELECT name FROM projections WHERE seq > 0 AND seq NOT IN (SELECT seq FROM entries)",
};

const command: Command<typeof input, Verified> = {
  effect: "read",
  input,

  async run({ file, user }, host) {
    if (file === undefined) {
      const store = storeOf(host, user);
      return { ...store, isExport: false, ...verifyLedger(store.path) };
    }
    const named = path.resolve(host.cwd, file);
    return { ...(await readExport(named)), path: named, isExport: true, problems: [] };
  },

  render,
  exitCode: ({ problems }) => (problems.length > 0 ? 1 : 0),
  next: (result) =>
    result.isExport || result.problems.length > 0
      ? undefined
      : `ledger export ledger.jsonl.gz${flagOf(result)}`,
};

function verifyLedger(file: string): Pick<Verified, "entries" | "problems"> {
  if (!fs.existsSync(file)) return { entries: 0, problems: [] };
  let database: Database | undefined;
  try {
    const opened = (database = openDatabase(file));
    const column = (query: string): string[] =>
      opened
        .prepare(query)
        .all()
        .map((row: object) => String(Object.values(row)[0]));
    const problems = Object.entries(CHECKS).flatMap(([problem, query]) => {
      const faults = column(query);
      return faults.length > 0 ? `${problem}: ${listSome(faults)}` : [];
    });
    return { entries: Number(column("SELECT count(*) FROM entries")[0]), problems };
  } catch (error) {
    if (isUserError(error)) throw error;
    return { entries: null, problems: [`SQLite cannot read it: ${messageOf(error)}`] };
  } finally {
    database?.close();
  }
}

function render({ path: file, entries, problems }: Verified, view: View): string {
  if (problems.length === 0)
    return `${view.good("sound")}  ${file}: ${count(entries ?? 0, "entry", "entries")}`;
  const fix =
    "Nothing was changed. Move the file away, and import your latest export, or a new one if it can still be made.";
  return `${view.bad("faulty")}  ${file}\n${indent(problems.join("\n"))}\n${fix}`;
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "ledger verify": typeof command;
  }
}
