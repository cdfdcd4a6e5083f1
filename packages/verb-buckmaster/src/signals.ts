import type { Command } from "@bundlebox/core";
import type { Habits } from "@bundlebox/expert-bridge";
import { SINCE_INPUT } from "@bundlebox/lib-activity";
import { count, listSome, table } from "@bundlebox/lib-text";
import { learnHabits } from "./learning.ts";

const command: Command<typeof SINCE_INPUT, Pick<Habits, "sessions" | "calls" | "signals">> = {
  effect: "read",
  input: SINCE_INPUT,

  async run({ since }, host) {
    const { sessions, calls, signals } = (await learnHabits(host, since)).habits;
    return { sessions, calls, signals: calls > 0 ? signals : [] };
  },

  render({ sessions, calls, signals }, view) {
    if (calls === 0) return "not enough evidence: no session of this project has a tool call.";
    const rows = signals.map(({ name, value, count: times, cases }) => [
      name,
      String(value),
      String(times),
      listSome(
        cases.map(({ subject }) => subject),
        3,
      ),
    ]);
    const heading = ["signal", "value", "count", "in"].map(view.dim);
    return `${table([heading, ...rows])}\n\n${count(calls, "tool call")} in ${count(sessions, "session")}.`;
  },
  next: () => "buckmaster rules",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "buckmaster signals": typeof command;
  }
}
