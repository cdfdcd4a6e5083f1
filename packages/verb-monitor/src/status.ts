import { setTimeout as sleep } from "node:timers/promises";
import { type Command, type Host, type InputOf, isUserError, messageOf, type View } from "@bundlebox/core";
import { indent, number, table } from "@bundlebox/lib-text";
import { withUsage } from "@bundlebox/lib-usage";
import {
  clock,
  describeForecast,
  describeReset,
  describeShare,
  EXIT_CODES,
  oneLine,
  painted,
  percent,
  spanOf,
} from "./format.ts";
import { LIMIT_INPUT } from "./settings.ts";
import type { State } from "./window.ts";
import { AGENT_INPUT, type AgentWindow, meteredAgents, openWindows } from "./windows.ts";

const input = {
  agent: AGENT_INPUT,
  ...LIMIT_INPUT,
  compact: { type: "boolean", default: false, summary: "One line for each agent" },
  watch: { type: "boolean", default: false, summary: "Keep it up to date until interrupted" },
  interval: { type: "number", min: 0.1, max: 3600, default: 10, summary: "Seconds between updates" },
} as const;

interface Status {
  /** The worst of the windows'. */
  state: State | "error";
  windows: AgentWindow[];
  compact: boolean;
  error?: string;
}

const WORST_FIRST: State[] = ["hit", "near", "unknown"];

const command: Command<typeof input, Status> = {
  effect: "read",
  input,

  async run(flags, host) {
    meteredAgents(host, flags.agent);
    let status = await look(flags, host);
    const shown = new Set<string>();
    while (flags.watch && !host.signal.aborted) {
      const lines = new Map(status.windows.map((window) => [window.agent, oneLine(window)]));
      if (lines.size === 0) lines.set("monitor", status.error ?? "no block is open");
      for (const key of lines.keys()) shown.add(key);
      for (const key of shown) host.notify({ type: "progress", key, text: lines.get(key) ?? null });
      await sleep(flags.interval * 1000, undefined, { signal: host.signal }).catch(() => {});
      if (!host.signal.aborted) status = await look(flags, host);
    }
    return status;
  },

  render({ windows, compact, error }, view) {
    if (error) return view.bad(error);
    if (windows.length === 0) return "No agent has replied in the last five hours, so no block is open.";
    return compact
      ? table(windows.map((window) => [window.agent, painted(window.state, view)(oneLine(window))]))
      : windows.map((window) => renderWindow(window, view)).join("\n\n");
  },
  exitCode: ({ state }) => EXIT_CODES[state],
  next: ({ compact }) => (compact ? undefined : "tokens budget"),
};

async function look({ agent, compact, ...flags }: InputOf<typeof input>, host: Host): Promise<Status> {
  try {
    return await withUsage(host, (usage, { unreadableFiles }) => {
      const windows = openWindows(host, usage, agent, flags);
      const states = [...windows.map(({ state }) => state), unreadableFiles.length > 0 && "unknown"];
      return { state: WORST_FIRST.find((state) => states.includes(state)) ?? "ok", windows, compact };
    });
  } catch (fault) {
    host.signal.throwIfAborted();
    const error = `${messageOf(fault)}${isUserError(fault) ? ` ${fault.fix}` : ""}`;
    return { state: "error", windows: [], compact, error };
  }
}

function renderWindow(window: AgentWindow, view: View): string {
  const { agent, state, block, tokensPerMinute: rate, others } = window;
  const forecast = describeForecast(window);
  const rows = [
    block && ["block", `${clock(block.start)} to ${clock(block.resetsAt)} (${block.edges})`],
    block && ["used", `${number(block.tokens)} input and output tokens on this machine (measured)`],
    block && [
      "burn",
      rate === null ? "unknown until ten minutes have passed" : `${number(Math.round(rate))} tokens a minute`,
    ],
    forecast && ["forecast", `${forecast} (estimated)`],
    ...others.map((other) => [
      spanOf(other.windowMinutes),
      `${percent(other.usedPercent)} used; ${describeReset(other.resetsAt)} (reported)`,
    ]),
  ].filter((row) => Array.isArray(row));
  const heading = `${view.bold(agent)}  ${painted(state, view)(state)}  ${describeShare(window)}`;
  return rows.length > 0 ? `${heading}\n${indent(table(rows))}` : heading;
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    monitor: typeof command;
  }
}
