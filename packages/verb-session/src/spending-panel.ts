import type { Block, Figure, Panel } from "@bundlebox/core";
import { count } from "@bundlebox/lib-text";
import {
  dayOf,
  dollars,
  type Slice,
  type Spending,
  startOfDay,
  sumSpending,
  totalTokens,
} from "@bundlebox/lib-usage";
import { caveats } from "./format.ts";
import { groupsOf } from "./groups.ts";
import { snapshotOf } from "./snapshot.ts";

const DAYS = 30;
const LEAST_DAYS_CHARTED = 7;
const MODELS_SHOWN = 5;
const KINDS = {
  cacheRead: "Cache read",
  input: "Input",
  cacheWrite: "Cache write",
  output: "Output",
} as const;

const panel: Panel = async (host) => {
  const { slices: all, pricesDate, reading } = await snapshotOf(host);
  if (all.length === 0) {
    const text =
      "No agent has worked in this project yet. Spending appears here as its transcripts are written.";
    return [{ type: "note", text, command: "session list --all" }];
  }
  const daysAgo = (days: number): number =>
    new Date(startOfDay(Date.now())).setDate(new Date().getDate() - days);
  const lastDays = (days: number): Slice[] => {
    const from = daysAgo(days - 1);
    return all.filter(({ time }) => time >= from);
  };
  const recent = lastDays(DAYS);
  const total = sumSpending(all);

  const figures: Figure[] = [
    costOf("Today", lastDays(1)),
    costOf("Last 7 days", lastDays(7)),
    costOf(`Last ${DAYS} days`, recent),
    costOf("All time", all),
    {
      label: "Provider's cache discount",
      value: total.pricedUsd > 0 ? total.cacheDiscountUsd : null,
      format: "usd",
      note: `All time; not ${host.bin}'s doing`,
    },
  ];
  const days = Array.from({ length: DAYS }, (_, index) => dayOf(daysAgo(DAYS - 1 - index)));
  const firstDay = dayOf(all.reduce((first, { time }) => Math.min(first, time), Infinity));
  const charted = days.filter((day, index) => day >= firstDay || index >= DAYS - LEAST_DAYS_CHARTED);
  const notes = [
    `Tokens are measured. Costs are at list prices of ${pricesDate}, whatever your plan bills.`,
    ...caveats(total, reading.unreadableLines),
    ...(reading.unreadableFiles.length > 0
      ? [`${count(reading.unreadableFiles.length, "transcript")} cannot be read.`]
      : []),
  ];
  return [
    { type: "figures", figures },
    ...chartsOf(recent, charted),
    { type: "note", text: notes.join(" ") },
  ];
};

function costOf(label: string, slices: Slice[]): Figure {
  const { costUsd, pricedUsd, used } = sumSpending(slices);
  if (costUsd === null && pricedUsd === 0)
    return { label, value: totalTokens(used), format: "tokens", note: "tokens; their cost is unknown" };
  const value = costUsd ?? `over ${dollars(pricedUsd)}`;
  return { label, value, format: "usd", note: count(totalTokens(used), "token") };
}

function chartsOf(slices: Slice[], times: string[]): Block[] {
  if (slices.length === 0) return [];
  const daily = (chosen: Slice[]): Spending[] => {
    const byDay = new Map(groupsOf(chosen, "day").map((group) => [group.key, group]));
    return times.map((day) => byDay.get(day) ?? sumSpending([]));
  };
  const models = groupsOf(slices, "model")
    .filter(({ pricedUsd }) => pricedUsd > 0)
    .toSorted((a, b) => b.pricedUsd - a.pricedUsd)
    .map(({ key }) => key);
  const [named, others] = [models.slice(0, MODELS_SHOWN), models.slice(MODELS_SHOWN)];
  const costs = [...named.map((model) => [model]), ...(others.length > 0 ? [others] : [])].map((group) => ({
    label: group.length === 1 ? String(group[0]) : count(group.length, "other model"),
    values: daily(slices.filter(({ model }) => group.includes(model))).map(({ pricedUsd }) => pricedUsd),
  }));
  const whole = daily(slices);
  const tokens = Object.entries(KINDS).map(([kind, label]) => ({
    label,
    values: whole.map(({ used }) => used[kind as keyof typeof KINDS]),
  }));
  const charts: Block[] = [
    { type: "chart", title: "Cost by day", format: "usd", times, series: costs },
    { type: "chart", title: "Tokens by day", format: "tokens", times, series: tokens },
  ];
  return costs.length > 0 ? charts : charts.slice(1);
}

export default panel;
