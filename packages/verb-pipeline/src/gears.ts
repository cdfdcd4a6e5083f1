import fs from "node:fs";
import { type Host, UserError } from "@bundlebox/core";
import { BUILT_IN } from "./built-in.ts";

export const GEARS_FILE = ".bundlebox/gears.json";

export interface Stage {
  /** A command's name. */
  verb: string;
  /** What gates and templates call it; by default the verb, with "_" for a space or a dash. */
  name?: string;
  args?: string[];
  when?: string;
  skip_if_fresh?: boolean;
  /** Globs, `git:HEAD`, or `ledger:` and an entry type. */
  inputs?: string[];
  produces?: string[];
  optional?: boolean;
}

export interface Gear {
  name: string;
  summary: string;
  stages: Stage[];
  /** Gears that run after its own stages. */
  chain: string[];
  isBuiltIn: boolean;
}

/** The built-in gears, then the project's, which replace any of the same name. */
export async function readGears(host: Host): Promise<Map<string, Gear>> {
  const gears = new Map<string, Gear>(
    BUILT_IN.map((gear) => [gear.name, { stages: [], chain: [], ...gear, isBuiltIn: true }]),
  );
  // The parser is a large part of an unchanged run's time.
  if (!fs.existsSync(`${host.root}/${GEARS_FILE}`)) return gears;
  for (const gear of await (await import("./gears-file.ts")).readGearsFile(host)) {
    if (gears.get(gear.name)?.isBuiltIn === false)
      throw new UserError(`${GEARS_FILE} has the gear "${gear.name}" twice.`, "Rename one.");
    gears.set(gear.name, gear);
  }
  return gears;
}
