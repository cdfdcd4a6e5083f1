import type { Command } from "@bundlebox/core";
import { table } from "@bundlebox/lib-text";
import { flagsOf } from "./report.ts";
import { type Standing, standings } from "./standing.ts";

interface Status {
  wired: Standing[];
  /** Agents that are found and not wired. */
  unwired: string[];
}

const command: Command<{}, Status> = {
  effect: "read",
  run: (_input, host) => standings(host),

  render({ wired, unwired }, view) {
    const rows = [
      ...wired.map(({ agent, scope, state, outdated, trust = "" }) =>
        state === "wired"
          ? [agent, view.good(state), scope, trust]
          : [agent, view.warn(state), scope, outdated.join(", ")],
      ),
      ...unwired.map((agent) => [agent, view.dim("not wired"), "", ""]),
    ];
    return rows.length > 0 ? table(rows) : "No agent was found.";
  },
  next({ wired }) {
    const outdated = wired.find(({ state }) => state === "outdated");
    return outdated ? `wire${flagsOf(outdated, [outdated.agent])}` : wired.length > 0 ? "doctor" : "wire";
  },
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "wire status": typeof command;
  }
}
