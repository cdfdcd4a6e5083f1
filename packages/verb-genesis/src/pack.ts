import fs from "node:fs";
import path from "node:path";
import type { Command } from "@bundlebox/core";
import { estimateTokens } from "@bundlebox/kernel";
import { replaceFile } from "@bundlebox/lib-form";
import { commandLine } from "@bundlebox/lib-process";
import { slugOf } from "@bundlebox/lib-scenarios";
import { count, number, table } from "@bundlebox/lib-text";
import { BATCH_INPUT, packsOf } from "./brief.ts";
import { survey } from "./survey.ts";
import { WORLD_INPUT } from "./world.ts";

const input = { world: WORLD_INPUT, batch: BATCH_INPUT } as const;

interface Packed {
  world: string;
  /** `tokens` is an estimate. */
  packs: { surface: string; gaps: string[]; file: string; tokens: number }[];
}

const command: Command<typeof input, Packed> = {
  effect: "read",
  input,

  async run({ world: id, batch }, host) {
    const surveyed = await survey(host, id);
    const folder = host.outFolder("genesis", surveyed.world.id);
    // A brief for gaps that have since been closed would still look current.
    for (const name of fs.readdirSync(folder)) if (name.endsWith(".md")) fs.rmSync(path.join(folder, name));
    const packs = packsOf(surveyed, batch).map(({ surface, gaps, brief }) => {
      const file = path.join(folder, `${slugOf(surface)}.md`);
      replaceFile(file, brief);
      return {
        surface,
        gaps: gaps.map((gap) => gap.id),
        file: path.relative(host.root, file).replaceAll("\\", "/"),
        tokens: estimateTokens(brief),
      };
    });
    return { world: surveyed.world.id, packs };
  },

  render: ({ packs }) =>
    table(
      packs.map(({ surface, gaps, tokens, file }) => [
        surface,
        count(gaps.length, "gap"),
        `~${number(tokens)} tokens`,
        file,
      ]),
    ) || "There are no gaps.",
  next: ({ world, packs: [first] }) =>
    first ? commandLine(["genesis", "send", first.surface, "--world", world]) : "cookbook run",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "genesis pack": typeof command;
  }
}
