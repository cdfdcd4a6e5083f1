import type { Block, Panel, Tone } from "@bundlebox/core";
import { dollars, withUsage } from "@bundlebox/lib-usage";
import { describeForecast, describeReset, describeShare, spanOf } from "./format.ts";
import { readToday, reservedBy, type Today } from "./today.ts";
import type { State } from "./window.ts";
import { type AgentWindow, openWindows } from "./windows.ts";

const TONES: Record<State, Tone> = { ok: "good", near: "warn", hit: "bad", unknown: "info" };

export default ((host) =>
  withUsage(host, (usage): Block[] => {
    const dailyCap = host.config.lanes.daily_budget_usd;
    const meters = [
      ...openWindows(host, usage).flatMap(windowMeters),
      ...(dailyCap > 0 ? [budgetMeter(readToday(usage), dailyCap)] : []),
    ];
    const text = "No agent has replied in the last five hours, and no daily budget is set.";
    return meters.length > 0 ? meters : [{ type: "note", text, command: "tokens budget" }];
  })) satisfies Panel;

function windowMeters(window: AgentWindow): Block[] {
  const { agent, state, block, usedPercent, limitFrom, limit, others } = window;
  const forecast = describeForecast(window);
  const notes = [
    describeShare(window),
    block && `${describeReset(block.resetsAt)} (${block.edges})`,
    forecast && `${forecast} (estimated)`,
  ];
  const amount =
    limitFrom === "reported"
      ? ({ value: (usedPercent ?? 0) / 100, max: 1, format: "share" } as const)
      : ({ value: block?.tokens ?? 0, max: limit, format: "tokens" } as const);
  return [
    {
      type: "meter",
      label: `${agent}, five hours`,
      ...amount,
      tone: TONES[state],
      note: notes.filter(Boolean).join("; "),
    },
    ...others.map((other): Block => ({
      type: "meter",
      label: `${agent}, ${spanOf(other.windowMinutes)} limit`,
      value: other.usedPercent / 100,
      max: 1,
      format: "share",
      tone: other.usedPercent >= 100 ? "bad" : "good",
      note: describeReset(other.resetsAt),
    })),
  ];
}

function budgetMeter({ spentUsd, inFlight, unknown }: Today, cap: number): Block {
  const reserved = reservedBy(inFlight);
  const notes = [reserved > 0 && `${dollars(reserved)} more is reserved`, ...unknown];
  return {
    type: "meter",
    label: "Today, all agents and projects",
    value: spentUsd,
    max: cap,
    format: "usd",
    tone: unknown.length > 0 || spentUsd + reserved >= cap ? "bad" : "good",
    note: notes.filter(Boolean).join("; ") || undefined,
  };
}
