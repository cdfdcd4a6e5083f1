import type { Command } from "@bundlebox/core";
import { chooseAgent } from "@bundlebox/lib-lane";
import { openUsage } from "@bundlebox/lib-usage";
import { EXIT_CODES } from "./format.ts";
import { refusalFor } from "./refusal.ts";
import type { State } from "./window.ts";

const input = {
  agent: { type: "string", summary: "The agent that would run (lanes.agent)" },
  allowNear: { type: "boolean", summary: "Refuse only once the window is wholly used (monitor.allow_near)" },
} as const;

interface Answer {
  agent: string;
  allowed: boolean;
  state: State;
  why: string | null;
}

const command: Command<typeof input, Answer> = {
  effect: "read",
  input,

  async run(flags, host) {
    const { lanes, monitor } = host.config;
    const { name: agent } = await chooseAgent(host, flags.agent ?? lanes.agent);
    const config = {
      ...host.config,
      monitor: { ...monitor, allow_near: flags.allowNear ?? monitor.allow_near },
    };
    const usage = openUsage(host);
    try {
      const refusal = await refusalFor({ ...host, config }, usage, agent, lanes.max_budget_usd);
      return { agent, allowed: !refusal, state: refusal?.state ?? "ok", why: refusal?.why ?? null };
    } finally {
      usage.close();
    }
  },

  render: ({ agent, why }, view) =>
    why
      ? `${view.bad("refused")}  ${why}`
      : `${view.good("allowed")}  No limit stands against an attempt with ${agent}.`,
  exitCode: ({ state }) => EXIT_CODES[state],
  next: ({ allowed }) => (allowed ? undefined : "tokens budget"),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "monitor guard": typeof command;
  }
}
