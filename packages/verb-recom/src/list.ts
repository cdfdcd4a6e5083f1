import type { Command } from "@bundlebox/core";
import { table } from "@bundlebox/lib-text";
import { openReader } from "./facts.ts";
import { listRecords } from "./records.ts";
import { lookAt, paintVerdict, reasonsOf, type Standing } from "./verdict.ts";

const command: Command<Record<string, never>, { records: Standing[] }> = {
  effect: "read",

  async run(_input, host) {
    const read = openReader(host);
    const looks = await Promise.all(listRecords(host).map((id) => lookAt(host, id, read)));
    return { records: looks.map(({ standing }) => standing) };
  },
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
