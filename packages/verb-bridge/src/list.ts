import type { Command } from "@bundlebox/core";
import { tokensIn } from "@bundlebox/lib-lane";
import { ago, count, table } from "@bundlebox/lib-text";
import { type CallRecord, listCalls } from "./calls.ts";

const command: Command<Record<never, never>, { calls: (Omit<CallRecord, "unit"> & { title: string })[] }> = {
  effect: "read",
  run: (_input, host) => ({
    calls: listCalls(host)
      .map(({ unit, ...call }) => ({ ...call, title: unit.title }))
      .toReversed(),
  }),

  render({ calls }, view) {
    const rows = calls.map(({ id, time, state, lane, title }) => [
      id,
      view.dim(ago(time)),
      state,
      lane ? `${lane.id} ${lane.status}` : "",
      lane?.used ? count(tokensIn(lane.used), "token") : "",
      title,
    ]);
    return rows.length > 0 ? table(rows) : "No call has been drafted.";
  },
  next({ calls }) {
    const waiting = calls.find(({ state }) => state === "drafted");
    return waiting ? `bridge send ${waiting.id}` : 'bridge draft "<problem>"';
  },
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bridge list": typeof command;
  }
}
