import type { Badge, Panel } from "@bundlebox/core";
import { openReader } from "./facts.ts";
import { allStandings, reasonsOf, type Standing } from "./verdict.ts";

/** The panel is drawn every few seconds, so it cannot wait as long as a command does. */
const PATIENCE_MS = 1500;
const BADGES: Record<Standing["verdict"], Badge> = {
  stale: { text: "stale", tone: "bad", rank: 0 },
  unknown: { text: "unknown", tone: "warn", rank: 1 },
  fresh: { text: "fresh", tone: "good", rank: 2 },
};

export default (async (host) => {
  const standings = await allStandings(host, openReader(host, { timeoutMs: PATIENCE_MS }));
  if (standings.length === 0)
    return [{ type: "note", text: "No result has been recorded.", command: "recom record --help" }];
  return [
    {
      type: "table",
      columns: [
        { label: "Verdict" },
        { label: "Record" },
        { label: "Outcome" },
        { label: "Recorded", format: "time" },
        { label: "Why" },
      ],
      rows: standings.map((each) => ({
        key: each.id,
        cells: [BADGES[each.verdict], each.title, each.outcome, each.recorded, reasonsOf(each).join("; ")],
      })),
    },
  ];
}) satisfies Panel;
