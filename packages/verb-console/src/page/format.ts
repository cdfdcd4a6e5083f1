import type { PanelValue, ValueFormat } from "@bundlebox/core";

const numbers = (options: Intl.NumberFormatOptions): ((value: number) => string) =>
  new Intl.NumberFormat("en-US", options).format;

const plain = numbers({ maximumFractionDigits: 2 });
const compact = numbers({ notation: "compact", maximumSignificantDigits: 3 });
const percent = numbers({ style: "percent", maximumFractionDigits: 1 });
const dollars = numbers({ style: "currency", currency: "USD" });
const underADime = numbers({ style: "currency", currency: "USD", maximumSignificantDigits: 2 });

const DAY = /^\d{4}-\d\d-\d\d$/;
const monthAndDay = { month: "short", day: "numeric" } as const;
// A bare day is the same day in every zone.
const day = new Intl.DateTimeFormat("en-US", { ...monthAndDay, timeZone: "UTC" });
const clock = { ...monthAndDay, hour: "2-digit", minute: "2-digit", hourCycle: "h23" } as const;
const instant = new Intl.DateTimeFormat("en-US", clock);
const instantWithYear = new Intl.DateTimeFormat("en-US", { ...clock, year: "numeric" });

export function formatTime(time: string): string {
  const date = new Date(time);
  if (Number.isNaN(date.getTime())) return time;
  if (DAY.test(time)) return day.format(date);
  return (date.getFullYear() === new Date().getFullYear() ? instant : instantWithYear).format(date);
}

/** Token counts are exact unless `short` is set. */
export function formatValue(value: PanelValue | undefined, format?: ValueFormat, short = false): string {
  if (value === null || value === undefined) return "unknown";
  if (typeof value !== "number") return format === "time" ? formatTime(value) : String(value);
  if (format === "usd") return value !== 0 && Math.abs(value) < 0.095 ? underADime(value) : dollars(value);
  if (format === "share") return percent(value);
  if (format === "ms") return formatDuration(value);
  return short && format === "tokens" ? compact(value) : plain(value);
}

function formatDuration(ms: number): string {
  if (ms < 1000) return `${plain(ms)} ms`;
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} s`;
  const minutes = Math.round(ms / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function isNumeric(format?: ValueFormat): boolean {
  return format !== undefined && format !== "time" && format !== "code";
}
