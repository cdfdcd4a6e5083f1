import type { View } from "@bundlebox/core";
import { count, table } from "@bundlebox/lib-text";
import { dollars } from "@bundlebox/lib-usage";
import { ARMS, type Comparison, FEWEST_TASKS, type Outcome } from "./compare.ts";
import type { Trial } from "./trial.ts";

export type Report = Trial & Comparison & { agent: string; model: string };

declare module "@bundlebox/core" {
  interface EntryTypes {
    "bench.compared": Trial & { agent: string; model: string };
  }
}

export function renderReport(report: Report, view: View): string {
  const { pairs, skipped, spentUsd, stoppedBecause } = report;
  const heading = (...cells: string[]): string[] => cells.map((cell) => view.dim(cell));
  const cell = ({ status, costUsd }: Outcome): string => `${status}, ${dollars(costUsd)}`;
  const totals = ARMS.map((arm) => {
    const { proven, costUsd, costPerProvenUsd: each } = report[arm];
    return [
      arm,
      `${proven} of ${pairs.length}`,
      dollars(costUsd),
      each === null ? "none proven" : dollars(each),
    ];
  });
  const notes = [
    ...skipped.map(({ task, reason }) => view.warn(`Task ${task} was left out: ${reason}`)),
    ...(stoppedBecause ? [view.warn(`It stopped early, since ${stoppedBecause.replace(/\.$/, "")}.`)] : []),
    `${dollars(spentUsd)} was spent in all (measured, at list prices).`,
  ].join("\n");
  if (pairs.length === 0) return `No task ran in both arms.\n${notes}`;
  return [
    table([
      heading("Task", ...ARMS),
      ...pairs.map((pair) => [pair.task, cell(pair.bare), cell(pair.bundlebox)]),
    ]),
    table([heading("Arm", "Proven", "Cost", "Per proven task"), ...totals]),
    `${conclusionOf(report)}\n${notes}`,
  ].join("\n\n");
}

function conclusionOf({ ratio, interval, pairs }: Report): string {
  if (ratio === null) return "An arm proved nothing, so there is no cost per proven task to compare.";
  const lead = `A proven task cost ${ratio.toFixed(2)}× as much through bundlebox`;
  const tasks = new Set(pairs.map(({ task }) => task)).size;
  if (tasks < FEWEST_TASKS)
    return `${lead}. With ${count(tasks, "task")} that may be chance; an interval needs ${FEWEST_TASKS}.`;
  if (!interval) return `${lead}. So few were proven that the interval has no bounds.`;
  const [low, high] = interval;
  const finding = high < 1 ? "a saving" : low > 1 ? "a loss" : "no difference is shown";
  return `${lead} (95% interval ${low.toFixed(2)} to ${high.toFixed(2)}): ${finding}.`;
}
