import { type Host, suggest, UserError } from "@bundlebox/core";
import type { UsageLedger } from "@bundlebox/lib-usage";
import { limitFor, type LimitFlags } from "./settings.ts";
import { type Window, windowOf } from "./window.ts";

export const DAY_MS = 86_400_000;
export const DAYS_OF_HISTORY = 8;

export const AGENT_INPUT = { type: "string", summary: "Only this agent" } as const;

export type AgentWindow = Window & { agent: string };

/** The agents whose use can be read, or the one that is named. */
export function meteredAgents(host: Host, only?: string): string[] {
  const names = host.list("adapters").flatMap(({ name, transcripts }) => (transcripts ? name : []));
  if (only === undefined) return names;
  if (names.includes(only)) return [only];
  throw new UserError(`bundlebox cannot read what an agent called "${only}" uses.`, suggest(only, names));
}

/** Each agent draws on an account of its own, so each has its own window, over all projects. */
export function windowFor(host: Host, usage: UsageLedger, agent: string, flags?: LimitFlags): AgentWindow {
  const now = Date.now();
  const replies = usage.replies({ agent, since: now - DAYS_OF_HISTORY * DAY_MS });
  const reports = usage.limits().filter((report) => report.agent === agent);
  return { agent, ...windowOf(replies, reports, limitFor(agent, host.config, flags), now) };
}

export function openWindows(
  host: Host,
  usage: UsageLedger,
  only?: string,
  flags?: LimitFlags,
): AgentWindow[] {
  return meteredAgents(host, only)
    .map((agent) => windowFor(host, usage, agent, flags))
    .filter(({ block, usedPercent, others }) => only || block || usedPercent || others.length > 0);
}
