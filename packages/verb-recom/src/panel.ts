import type { Badge, Panel } from "@bundlebox/core";
import { openReader } from "./facts.ts";
import { listRecords } from "./records.ts";
import { lookAt, reasonsOf, type Standing } from "./verdict.ts";

/** The panel is drawn every few seconds, so it cannot wait as long as a command does. */
const PATIENCE_MS = 1500;
const BADGES: Record<Standing["verdict"], Badge> = {
  stale: { text: "stale", tone: "bad", rank: 0 },
  unknown: { text: "unknown", tone: "warn", rank: 1 },
  fresh: { text: "fresh", tone: "good", rank: 2 },
};

export default (async (host) => {
  const read = openReader(host, { timeoutMs: PATIENCE_MS });
  const looks = await Promise.all(listRecords(host).map((id) => lookAt(host, id, read)));
  if (looks.length === 0)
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
      rows: looks.map(({ standing: each }) => ({
        key: each.id,
        cells: [BADGES[each.verdict], each.title, each.outcome, each.recorded, reasonsOf(each).join("; ")],
      })),
    },
  ];
}) satisfies Panel;
