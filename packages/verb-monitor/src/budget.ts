import type { Command } from "@bundlebox/core";
import { number, table } from "@bundlebox/lib-text";
import { dayOf, dollars, withUsage } from "@bundlebox/lib-usage";
import { readToday, reservedBy, type Today } from "./today.ts";

interface Standing extends Today {
  day: string;
  /** A cap that is not set is null. */
  dailyCapUsd: number | null;
  laneCapUsd: number | null;
  /** Null without a daily cap, or when spending is unknown. */
  leftUsd: number | null;
  /** The most that a lane may be projected to hold in its context. */
  laneTokens: number;
}

const command: Command<Record<string, never>, Standing> = {
  effect: "read",

  run: (_, host) =>
    withUsage(host, (usage) => {
      const { daily_budget_usd: daily, max_budget_usd: lane } = host.config.lanes;
      const today = readToday(usage);
      const left = Math.max(0, daily - today.spentUsd - reservedBy(today.inFlight));
      return {
        day: dayOf(Date.now()),
        ...today,
        dailyCapUsd: daily || null,
        laneCapUsd: lane || null,
        leftUsd: daily > 0 && today.unknown.length === 0 ? left : null,
        laneTokens: host.config.budget.max_tokens,
      };
    }),

  render({ day, spentUsd, unknown, inFlight, dailyCapUsd, laneCapUsd, leftUsd, laneTokens }, view) {
    const cap = (usd: number | null, key: string): string =>
      `${usd === null ? "none" : dollars(usd)} ${view.dim(`(${key})`)}`;
    const rows = [
      [
        `Spent on ${day}`,
        `${unknown.length > 0 ? "at least " : ""}${dollars(spentUsd)}, by all agents in all projects, at list prices`,
      ],
      ...inFlight.map(({ lane, reservedUsd }) => ["Reserved", `${dollars(reservedUsd)} for ${lane}`]),
      ["Daily cap", cap(dailyCapUsd, "lanes.daily_budget_usd")],
      ...(dailyCapUsd === null
        ? []
        : [["Left", leftUsd === null ? "unknown, so no attempt starts" : dollars(leftUsd)]]),
      ["A lane's cap", cap(laneCapUsd, "lanes.max_budget_usd")],
      ["A lane's context", `${number(laneTokens)} tokens ${view.dim("(budget.max_tokens)")}`],
    ];
    return [table(rows), ...unknown.map((cause) => view.warn(`Not counted: ${cause}.`))].join("\n");
  },
  next: () => "session list --all --by day",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "tokens budget": typeof command;
  }
}
