import type { Command } from "@bundlebox/core";
import { number, table } from "@bundlebox/lib-text";
import { type CountedReply, dollars, type Prices, withUsage } from "@bundlebox/lib-usage";
import { clock } from "./format.ts";
import { type Block, blocksOf, fiveHourReport, tokensOf } from "./window.ts";
import { AGENT_INPUT, DAY_MS, DAYS_OF_HISTORY, meteredAgents } from "./windows.ts";

const input = {
  agent: AGENT_INPUT,
  days: { type: "integer", min: 1, max: 366, default: DAYS_OF_HISTORY, summary: "How far back to look" },
} as const;

interface Listed {
  agent: string;
  start: string;
  end: string;
  edges: "reported" | "estimated";
  replies: number;
  tokens: number;
  costUsd: number | null;
}

const command: Command<typeof input, { blocks: Listed[] }> = {
  effect: "read",
  input,

  run({ agent: only, days }, host) {
    const agents = meteredAgents(host, only);
    return withUsage(host, (usage) => {
      const now = Date.now();
      const blocks = agents.flatMap((agent) => {
        const reports = usage.limits().filter((limit) => limit.agent === agent);
        const replies = usage.replies({ agent, since: now - Math.max(days, DAYS_OF_HISTORY) * DAY_MS });
        return blocksOf(replies, fiveHourReport(reports, now)?.resetsAt)
          .filter(({ end }) => end > now - days * DAY_MS)
          .map((block) => listed(agent, block, usage.prices()));
      });
      return { blocks: blocks.toSorted((a, b) => a.start.localeCompare(b.start)) };
    });
  },

  render({ blocks }, view) {
    if (blocks.length === 0) return "No agent has replied in that time.";
    return table([
      ["Agent", "From", "To", "Edges", "Replies", "Input and output", "Cost"].map((cell) => view.dim(cell)),
      ...blocks.map(({ agent, start, end, edges, replies, tokens, costUsd }) => [
        agent,
        clock(start),
        clock(end),
        edges,
        number(replies),
        number(tokens),
        costUsd === null ? "unknown" : dollars(costUsd),
      ]),
    ]);
  },
  next: () => "monitor",
};

function listed(
  agent: string,
  { start, end, isReported, replies }: Block<CountedReply>,
  prices: Prices,
): Listed {
  const costs = replies.map((reply) => prices.cost(reply));
  return {
    agent,
    start: new Date(start).toISOString(),
    end: new Date(end).toISOString(),
    edges: isReported ? "reported" : "estimated",
    replies: replies.length,
    tokens: tokensOf(replies),
    costUsd: costs.every((cost) => cost !== null) ? costs.reduce((sum, { usd }) => sum + usd, 0) : null,
  };
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "monitor blocks": typeof command;
  }
}
