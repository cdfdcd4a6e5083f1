// A hook can neither pay for loading SQLite nor wait for its lock. It leaves each entry in a file of its own.
import fs from "node:fs";
import path from "node:path";
import type { Ledger } from "../contract/ledger.ts";
import { makeStateFolder } from "../places.ts";

type Spooled = Parameters<Ledger["append"]>;

export function spoolEntry(mainRoot: string, ...entry: Spooled): void {
  const file = path.join(makeStateFolder(mainRoot, ["spool"]), `${Date.now()}-${process.hrtime.bigint()}`);
  fs.writeFileSync(file, JSON.stringify(entry), { mode: 0o600, flag: "wx" });
  fs.renameSync(file, `${file}.json`);
}

export function drainSpool(mainRoot: string, append: Ledger["append"]): void {
  const folder = path.join(mainRoot, ".bundlebox", "var", "spool");
  if (!fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
  for (const name of fs.readdirSync(folder).toSorted()) {
    if (!name.endsWith(".json")) continue;
    const [file, taken] = [path.join(folder, name), path.join(folder, `${name}.taken`)];
    try {
      // Of two commands that start together, one wins the rename.
      fs.renameSync(file, taken);
      append(...(JSON.parse(fs.readFileSync(taken, "utf8")) as Spooled));
      fs.rmSync(taken);
    } catch (error) {
      // Otherwise another command has it, or it is damaged and stays for a person to look at.
      if ((error as NodeJS.ErrnoException).code === "ERR_SQLITE_ERROR") return fs.renameSync(taken, file);
    }
  }
}
