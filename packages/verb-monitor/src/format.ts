import type { View } from "@bundlebox/core";
import { number } from "@bundlebox/lib-text";
import { dayOf } from "@bundlebox/lib-usage";
import type { State, Window } from "./window.ts";

/** Scripts read these. */
export const EXIT_CODES: Record<State | "error", number> = {
  ok: 0,
  near: 10,
  hit: 11,
  unknown: 20,
  error: 30,
};

/** Rounded down, so that 100% means full. */
export function percent(value: number | null): string {
  return value === null ? "an unknown share" : `${Math.floor(value)}%`;
}

/** Local time, with the date unless it is today's. */
export function clock(iso: string): string {
  const [time, day] = [new Date(iso), dayOf(Date.parse(iso))];
  return `${day === dayOf(Date.now()) ? "" : `${day} `}${time.toTimeString().slice(0, 5)}`;
}

export function spanOf(minutes: number): string {
  const hours = Math.round(minutes / 60);
  return hours >= 48 ? `${Math.round(hours / 24)}-day` : `${hours}-hour`;
}

export function describeReset(iso: string): string {
  return `resets at ${clock(iso)}`;
}

export function painted(state: State, view: View): (text: string) => string {
  return { ok: view.good, near: view.warn, hit: view.bad, unknown: view.dim }[state];
}

export function describeShare({ usedPercent, limitFrom, limit, reportedAt }: Window): string {
  if (limitFrom === "reported")
    return `${percent(usedPercent)} used, as reported at ${clock(reportedAt ?? "")}`;
  if (limit === null) return usedPercent === null ? "its limit is unknown" : "unused";
  const whose = limitFrom === "set" ? "that you set" : "that nine in ten of your blocks stay within";
  return `${percent(usedPercent)} of the ${number(limit)} tokens ${whose}`;
}

export function describeForecast({ forecast }: Window): string | undefined {
  if (!forecast) return undefined;
  return forecast.fullAt
    ? `full at ${clock(forecast.fullAt)}`
    : `${percent(forecast.percentAtReset)} at the reset`;
}

export function oneLine(window: Window): string {
  const { block, usedPercent, limitFrom, forecast, others } = window;
  const share =
    usedPercent === null
      ? `${number(block?.tokens ?? 0)} tokens`
      : `${limitFrom === "reported" || usedPercent === 0 ? "" : "~"}${percent(usedPercent)}`;
  return [
    `5h ${share}`,
    block && `resets ${block.edges === "reported" ? "" : "~"}${clock(block.resetsAt)}`,
    forecast?.fullAt && `full ~${clock(forecast.fullAt)}`,
    ...others.map((other) => `${spanOf(other.windowMinutes)} ${percent(other.usedPercent)}`),
  ]
    .filter(Boolean)
    .join(" · ");
}
