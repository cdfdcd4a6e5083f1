// The reasons for which an attempt may not start.
import type { Host } from "@bundlebox/core";
import { dollars, type UsageLedger } from "@bundlebox/lib-usage";
import { describeReset, percent, spanOf } from "./format.ts";
import { limitFor } from "./settings.ts";
import { readToday, reservedBy, type Today } from "./today.ts";
import { meteredAgents, windowFor } from "./windows.ts";

export interface Refusal {
  state: "near" | "hit" | "unknown";
  why: string;
}

/** Whether there is anything to ask the ledger about. */
export function isGuarded(host: Host, agent: string, laneCap: number): boolean {
  const { lanes, monitor } = host.config;
  return (
    laneCap > 0 || lanes.daily_budget_usd > 0 || (monitor.window_guard && meteredAgents(host).includes(agent))
  );
}

/** Brings the ledger up to date first. `laneCap` is the most that the attempt may cost, or 0. */
export async function refusalFor(
  host: Host,
  usage: UsageLedger,
  agent: string,
  laneCap: number,
): Promise<Refusal | undefined> {
  const dailyCap = host.config.lanes.daily_budget_usd;
  const hasDollarCap = laneCap > 0 || dailyCap > 0;
  const isMetered = meteredAgents(host).includes(agent);
  if (hasDollarCap && !isMetered)
    return unknown(
      `bundlebox cannot read what the agent "${agent}" spends. Choose another, or unset the cap`,
    );

  const { unreadableFiles } = await usage.update(dailyCap > 0 ? undefined : [agent]);
  const [unread] = unreadableFiles;
  if (hasDollarCap || limitFor(agent, host.config) > 0) {
    if (usage.problem) return unknown(`${usage.problem.message} ${usage.problem.fix.replace(/\.$/, "")}`);
    if (unread) return unknown(`${unread.path} cannot be read (${unread.reason})`);
  }
  return (
    (isMetered ? windowRefusal(host, usage, agent) : undefined) ??
    (dailyCap > 0 ? dailyRefusal(readToday(usage), dailyCap, laneCap) : undefined)
  );
}

function windowRefusal(host: Host, usage: UsageLedger, agent: string): Refusal | undefined {
  const { window_guard: isOn, allow_near: allowsNear } = host.config.monitor;
  if (!isOn) return undefined;
  const { state, limitFrom, usedPercent, block, others } = windowFor(host, usage, agent);
  const full = others.find((other) => other.usedPercent >= 100);
  if (full)
    return {
      state: "hit",
      why: `${agent} reports that its ${spanOf(full.windowMinutes)} limit is used up; it ${describeReset(full.resetsAt)}. To go on regardless, set monitor.window_guard to false.`,
    };
  // One block in ten passes the user's own 90th percentile, and an API key has no window at all.
  if (limitFrom === "history" || (state !== "hit" && (state !== "near" || allowsNear))) return undefined;
  const override = state === "near" ? "monitor.allow_near to true" : "monitor.window_guard to false";
  return {
    state,
    why: `${agent} has used ${percent(usedPercent)} of its five-hour window${block ? `, which ${describeReset(block.resetsAt)}` : ""}. To go on regardless, set ${override}.`,
  };
}

export function dailyRefusal(today: Today, dailyCap: number, laneCap: number): Refusal | undefined {
  if (today.unknown.length > 0) return unknown(today.unknown.join("; "));
  const reserved = reservedBy(today.inFlight);
  const left = dailyCap - today.spentUsd - reserved;
  if (left > 0 && left >= laneCap) return undefined;
  const parts = [
    `Of the daily budget of ${dollars(dailyCap)}, ${dollars(today.spentUsd)} is spent`,
    reserved > 0 && ` and ${dollars(reserved)} is reserved for lanes in flight`,
    left > 0 && `, which leaves less than the lane's cap of ${dollars(laneCap)}`,
    `. Go on ${reserved > 0 ? "when they have ended" : "tomorrow"}, or raise lanes.daily_budget_usd.`,
  ];
  return { state: "hit", why: parts.filter(Boolean).join("") };
}

export function unknown(cause: string): Refusal {
  return { state: "unknown", why: `A cap is set, and spending is unknown: ${cause}.` };
}
