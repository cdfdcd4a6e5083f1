import type { Command } from "@bundlebox/core";
import { SINCE_INPUT } from "@bundlebox/lib-activity";
import { count, table } from "@bundlebox/lib-text";
import { citationOf, titleOf } from "./drafts.ts";
import { mine, type Mined } from "./mine.ts";
import { readStretches } from "./stretches.ts";

const command: Command<typeof SINCE_INPUT, Mined> = {
  effect: "read",
  input: SINCE_INPUT,
  run: async ({ since }, host) => mine(await readStretches(host, since)),

  render({ hasEvidence, commands, sequences }, view) {
    if (!hasEvidence) return `not enough evidence: agents have run ${count(commands, "command")} here.`;
    if (sequences.length === 0) return `No sequence repeats three times in ${count(commands, "command")}.`;
    return table(sequences.map((each) => [each.tag, `${titleOf(each)}\n${view.dim(citationOf(each))}`]));
  },
  next: ({ sequences }) => (sequences.length > 0 ? "lathe build --apply" : undefined),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "lathe learn": typeof command;
  }
}
