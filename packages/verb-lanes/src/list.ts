import type { Command } from "@bundlebox/core";
import {
  hasStarted,
  laneRecords,
  type LaneReport,
  reconcile,
  renderStatus,
  reportOf,
  tokensIn,
} from "@bundlebox/lib-lane";
import { clip, number, table } from "@bundlebox/lib-text";

const input = {
  limit: { type: "integer", min: 1, default: 20, summary: "The most lanes to list, newest last" },
} as const;

const command: Command<typeof input, { lanes: (LaneReport & { taken: boolean })[] }> = {
  effect: "read",
  input,

  async run({ limit }, host) {
    await reconcile(host);
    const records = laneRecords(host).filter(hasStarted).slice(-limit);
    return {
      lanes: records.map((record) => ({ ...reportOf(record), taken: record.takenHead === record.head })),
    };
  },

  render({ lanes }, view) {
    if (lanes.length === 0) return "No lane has run in this repository.";
    const rows = lanes.map((lane) => [
      lane.id,
      renderStatus(lane, view) + (lane.taken ? ", taken" : ""),
      lane.used ? `${number(tokensIn(lane.used))} tokens` : "usage unknown",
      lane.head || lane.status === "running" ? lane.branch : "no branch",
      clip(lane.title, 60),
    ]);
    return table(rows);
  },
  next({ lanes }) {
    const last = lanes.at(-1);
    if (last?.status === "interrupted") return "run --resume --apply";
    return last ? (last.taken ? "lanes clean" : `lanes diff ${last.id}`) : 'work "<task>"';
  },
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "lanes list": typeof command;
  }
}
