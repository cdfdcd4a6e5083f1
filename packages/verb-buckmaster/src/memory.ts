import type { Command } from "@bundlebox/core";
import { SINCE_INPUT } from "@bundlebox/lib-activity";
import { table } from "@bundlebox/lib-text";
import { learnHabits, learnMemory, type Memory } from "./learning.ts";

const command: Command<typeof SINCE_INPUT, Memory> = {
  effect: "read",
  input: SINCE_INPUT,
  run: async ({ since }, host) => learnMemory(host, await learnHabits(host, since)),

  render({ claims }, view) {
    const rows = claims.map(({ id, tier, strength, text, sources }) => [
      view.dim(id),
      tier,
      strength.toFixed(2),
      `${text}\n${view.dim(sources.join(", "))}`,
    ]);
    return rows.length > 0 ? table(rows) : "not enough evidence: there is no lesson yet.";
  },
  next: ({ claims }) => (claims.length > 0 ? "buckmaster forget <id>" : undefined),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "buckmaster memory": typeof command;
  }
}
