import type { View } from "@bundlebox/core";
import { clip, count, number, table } from "@bundlebox/lib-text";
import { median, type Share, shareOf } from "../swebench/summary.ts";
import type { Reading } from "./reader.ts";

export const STREAM = "bench";

export interface Comparison {
  id: string;
  title: string;
  grep: Reading;
  packed: Reading;
}

interface ArmTotals {
  found: Share | null;
  /** Over every task, found or not. */
  tokens: number;
  medianTokens: number;
  reads: number;
}

export interface BenchReport {
  time: string;
  budget: number;
  arms: { grep: ArmTotals; packed: ArmTotals };
  /** Packed tokens over grep's, on the tasks that both found. Null when there are none. */
  tokenRatio: number | null;
  /** The ids of tasks that grep found and the packed arm missed, or found for fewer tokens. */
  losses: string[];
  tasks: Comparison[];
}

declare module "@bundlebox/core" {
  interface EntryTypes {
    "bench.finished": { budget: number; tasks: Comparison[] };
  }
}

export function reportOf(time: string, budget: number, tasks: Comparison[]): BenchReport {
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const totals = (readings: Reading[]): ArmTotals => ({
    found: shareOf(readings.map(({ found }) => found)),
    tokens: sum(readings.map(({ tokens }) => tokens)),
    medianTokens: median(readings.map(({ tokens }) => tokens)),
    reads: sum(readings.map(({ reads }) => reads)),
  });
  const both = tasks.filter(({ grep, packed }) => grep.found && packed.found);
  const ratio = sum(both.map(({ packed }) => packed.tokens)) / sum(both.map(({ grep }) => grep.tokens));
  return {
    time,
    budget,
    arms: { grep: totals(tasks.map(({ grep }) => grep)), packed: totals(tasks.map(({ packed }) => packed)) },
    tokenRatio: both.length > 0 ? Number(ratio.toFixed(2)) : null,
    losses: tasks
      .filter(({ grep, packed }) => grep.found && (!packed.found || packed.tokens > grep.tokens))
      .map(({ id }) => id),
    tasks,
  };
}

export function renderReport(
  { time, budget, arms, tokenRatio, losses, tasks }: BenchReport,
  view: View,
): string {
  const cell = ({ found, tokens, reads }: Reading): string =>
    `${found ? "found " : view.bad("missed")} ${number(tokens).padStart(7)} ${String(reads).padStart(3)}`;
  const rows = tasks.map(({ id, title, grep, packed }) => [
    id,
    cell(grep),
    cell(packed),
    `${losses.includes(id) ? view.warn("loss ") : ""}${clip(title, 50)}`,
  ]);
  const row = (label: string, figure: (arm: ArmTotals) => string): string[] => [
    label,
    figure(arms.grep),
    figure(arms.packed),
  ];
  const totals = [
    ["", "grep and read", `packed (budget ${number(budget)})`].map(view.bold),
    row("Lines found", ({ found }) =>
      found ? `${found.hits} of ${found.of} (${found.low}-${found.high}%)` : "unknown",
    ),
    row("Tokens read", ({ tokens, medianTokens }) => `${number(tokens)} (median ${number(medianTokens)})`),
    row("File reads", ({ reads }) => number(reads)),
  ];
  const ratio =
    tokenRatio === null
      ? "No task was found by both arms."
      : `Where both found the lines, the packed arm read ${tokenRatio}× the tokens.`;
  return [
    table([["Task", "Grep: tokens, reads", "Packed", ""].map(view.bold), ...rows]),
    table(totals),
    `${ratio} ${count(losses.length, "loss", "losses")}.\n${view.dim(`Run ${time}. Both arms are scripted, in o200k tokens: this compares ways of finding code, not agents' bills.`)}`,
  ].join("\n\n");
}
