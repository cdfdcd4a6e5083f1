// From counts and latencies to a verdict.
import type { LoadResult } from "@bundlebox/kernel";
import { count, number } from "@bundlebox/lib-text";
import type { Level } from "./profile.ts";

const BUDGET = { times: 4, slackMs: 25, highAt: 3 };
const SHARE = { medium: 0.01, high: 0.1 };

export interface LevelResult {
  concurrency: number;
  /** The fixed rate that was asked for. */
  rate: number | null;
  seconds: number;
  /** All that were sent, those that failed among them. */
  requests: number;
  errors: number;
  /** By a status of 400 or more, or by refused, connect, reset, timeout, protocol, oversize or tls. */
  errorsByKind: Record<string, number>;
  /** At a fixed rate, those that fell due and found no free connection. */
  unsent: number;
  rps: number;
  /** Null when nothing answered. */
  p50Ms: number | null;
  p95Ms: number | null;
  p99Ms: number | null;
  maxMs: number | null;
}

export interface Breach {
  kind: "latency" | "errors" | "rate";
  severity: "medium" | "high";
  concurrency: number;
  title: string;
}

export const budgetOver = (floorMs: number): number =>
  Math.round(Math.max(BUDGET.times * floorMs, floorMs + BUDGET.slackMs) * 1000) / 1000;

export const milliseconds = (ms: number | null): string =>
  ms === null ? "unknown" : `${ms < 100 ? ms.toFixed(ms < 10 ? 2 : 1) : number(ms)} ms`;

export const listKinds = (counts: Record<string, number>): string =>
  Object.entries(counts)
    .map(([kind, times]) => `${number(times)} ${/^\d/.test(kind) ? `HTTP ${kind}` : kind}`)
    .join(", ");

export function levelResult({ concurrency, seconds: planned, rate }: Level, load: LoadResult): LevelResult {
  const failed = Object.entries(load.outcomes).filter(([outcome]) => !(Number(outcome) < 400));
  const requests = Object.values(load.outcomes).reduce((sum, times) => sum + times, 0);
  // Waiting out one straggler at the end would otherwise halve the rate.
  const elapsed = Math.min(load.seconds, planned + (load.micros[0] ?? 0) / 1e6);
  // The last request of a schedule leaves one interval before its end.
  const seconds = Math.max(elapsed, rate ? requests / rate : 0);
  const [p50Ms = null, p95Ms = null, p99Ms = null, maxMs = null] = load.micros.map((micros) => micros / 1000);
  return {
    concurrency,
    rate: rate ?? null,
    seconds: Math.round(seconds * 1000) / 1000,
    requests,
    errors: failed.reduce((sum, [, times]) => sum + times, 0),
    errorsByKind: Object.fromEntries(failed),
    unsent: load.unsent,
    rps: Math.round((requests / seconds) * 10) / 10,
    p50Ms,
    p95Ms,
    p99Ms,
    maxMs,
  };
}

export function breachesOf(level: LevelResult, budgetMs: number): Breach[] {
  const { concurrency, p95Ms, errors, requests, unsent } = level;
  const breaches: Breach[] = [];
  const add = (kind: Breach["kind"], isHigh: boolean, what: string): number =>
    breaches.push({
      kind,
      severity: isHigh ? "high" : "medium",
      concurrency,
      title: `At ${count(concurrency, "connection")}, ${what}`,
    });
  if (errors > requests * SHARE.medium) {
    const share = ((errors / requests) * 100).toFixed(1);
    add(
      "errors",
      errors > requests * SHARE.high,
      `${share}% of requests fail (${listKinds(level.errorsByKind)})`,
    );
  }
  if (p95Ms !== null && p95Ms > budgetMs) {
    const what = `p95 is ${milliseconds(p95Ms)}, over the budget of ${milliseconds(budgetMs)}`;
    add("latency", p95Ms > budgetMs * BUDGET.highAt, what);
  }
  if (unsent > (requests + unsent) * SHARE.medium) {
    const what = `it keeps up with ${number(level.rps)} of ${level.rate} requests a second`;
    add("rate", unsent > (requests + unsent) * SHARE.high, what);
  }
  return breaches;
}
