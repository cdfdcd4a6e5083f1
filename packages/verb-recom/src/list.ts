import type { Command } from "@bundlebox/core";
import { table } from "@bundlebox/lib-text";
import { openReader } from "./facts.ts";
import { allStandings, paintVerdict, reasonsOf, type Standing } from "./verdict.ts";

const command: Command<Record<string, never>, { records: Standing[] }> = {
  effect: "read",

  run: async (_input, host) => ({ records: await allStandings(host, openReader(host)) }),
  render: ({ records }, view) =>
    table(
      records.map((each) => [
        each.id,
        paintVerdict(each, view),
        each.outcome ?? "",
        [each.title, ...reasonsOf(each).map(view.dim)].join("\n"),
      ]),
    ) || "Nothing has been recorded.",
  next: ({ records }) => (records.length > 0 ? undefined : "recom record --help"),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "recom list": typeof command;
  }
}
