import type { Frame } from "@bundlebox/core";
import { snapshotOf } from "./snapshot.ts";
import { SPENDING_COLUMNS, spendingRow } from "./spending-columns.ts";

export default {
  columns: { id: "text", agent: "text", models: "text", started: "time", ended: "time", ...SPENDING_COLUMNS },
  rows: async (host) =>
    (await snapshotOf(host)).sessions.map((session) => {
      const { id, agent, models, started, ended } = session;
      return { id, agent, models: models.join(", "), started, ended, ...spendingRow(session) };
    }),
} satisfies Frame;
