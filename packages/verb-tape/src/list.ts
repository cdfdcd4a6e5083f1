import type { Command } from "@bundlebox/core";
import { count, table } from "@bundlebox/lib-text";
import { openStore } from "@bundlebox/lib-turn/internal";
import { newestFirst, typed } from "./choose.ts";
import { localTime } from "./describe.ts";

const command: Command<Record<string, never>, { tapes: Awaited<ReturnType<typeof newestFirst>> }> = {
  effect: "read",
  run: async (_, host) => ({ tapes: await newestFirst(await openStore(host)) }),
  render: ({ tapes }) =>
    table(
      tapes.map(({ name, entries, updated }) => [
        name,
        count(entries, "entry", "entries"),
        localTime(updated),
      ]),
    ) || "There is no tape yet.",
  next: ({ tapes: [latest] }) => (latest ? `tape show ${typed(latest.name)}` : "chat"),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "tape list": typeof command;
  }
}
