import fs from "node:fs";
import path from "node:path";
import type { Files } from "@bundlebox/testkit";
import { bbRepo } from "./bb.ts";
import { CALC } from "./calc.ts";

export const CONFLICT = `${"<".repeat(7)} HEAD\na\n${"=".repeat(7)}\nb\n${">".repeat(7)} other\n`;

export const gears = (...list: object[]) => ({ ".bundlebox/gears.json": { gears: list } });

/** A script that leaves a line in ~/ran each time that it starts. */
export const script = (tag: string, body = "", header = "") => ({
  [`scripts/${tag}.sh`]: `#!/bin/sh\n# @tag ${tag}\n${header}\necho ${tag} >> "$HOME/ran"\n${body}\n`,
});

export const scriptStage = (tag: string, more = {}) => ({
  verb: "scripts run",
  args: [tag],
  name: tag,
  ...more,
});

/** The calculator, with one finding that is worth a lane. */
export function factoryRepo(files: Files = {}) {
  const repo = bbRepo({ "package.json": {}, ...CALC, "notes.txt": CONFLICT, ...files });
  const log = path.join(repo.home, "ran");
  return Object.assign(repo, {
    ran: () => (fs.existsSync(log) ? fs.readFileSync(log, "utf8").trim().split("\n") : []),
    /** Each stage's name, with how it ended or why it was skipped. */
    async turn(...argv: string[]) {
      const { stages, error } = await repo.json("pipeline", "run", ...argv);
      return (
        error?.message ??
        stages.map(({ name, status, skippedAs }) => `${name} ${skippedAs ?? status}`).join(", ")
      );
    },
  });
}
