import type { Frame } from "@bundlebox/core";
import { dayOf } from "@bundlebox/lib-usage";
import { snapshotOf } from "./snapshot.ts";
import { SPENDING_COLUMNS, spendingRow } from "./spending-columns.ts";

export default {
  columns: {
    time: "time",
    day: "text",
    session: "text",
    agent: "text",
    model: "text",
    subagent: "number",
    ...SPENDING_COLUMNS,
  },
  rows: async (host) =>
    (await snapshotOf(host)).slices.map((slice) => {
      const { time, session, agent, model, isSubagent } = slice;
      return {
        time: new Date(time).toISOString(),
        day: dayOf(time),
        session,
        agent,
        model,
        subagent: Number(isSubagent),
        ...spendingRow(slice),
      };
    }),
} satisfies Frame;
