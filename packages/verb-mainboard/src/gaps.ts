import type { Command } from "@bundlebox/core";
import { consult } from "@bundlebox/lib-consult";
import { table } from "@bundlebox/lib-text";
import { STAGES, type Standing } from "./stages.ts";

interface Stage extends Standing {
  id: string;
  state: "ok" | "gap" | "unknown";
}

const command: Command<Record<string, never>, { stages: Stage[]; first: Stage | null }> = {
  effect: "read",

  async run(_input, host) {
    const stages: Stage[] = [];
    for (const [id, judge] of Object.entries(STAGES)) {
      const seen = await consult(host, (ask) => judge(ask, host));
      stages.push(
        "unknown" in seen
          ? { id, state: "unknown", detail: seen.unknown }
          : { id, state: seen.command ? "gap" : "ok", ...seen },
      );
    }
    return { stages, first: stages.find(({ state }) => state === "gap") ?? null };
  },

  render({ stages, first }, view) {
    const paint = { ok: view.good, gap: view.bad, unknown: view.warn };
    const rows = stages.map(({ id, state, detail }) => [id, paint[state](state), detail]);
    const rest = stages.some(({ state }) => state === "unknown")
      ? "Every stage that could be seen holds."
      : "Every stage holds.";
    return `${table(rows)}\n\n${first ? `The first that does not hold is ${view.bold(first.id)}.` : rest}`;
  },
  next: ({ first }) => first?.command ?? "mainboard",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "mainboard gaps": typeof command;
  }
}
