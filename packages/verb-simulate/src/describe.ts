import type { View } from "@bundlebox/core";
import { number, table } from "@bundlebox/lib-text";
import { listKinds, milliseconds } from "./judge.ts";
import type { Simulation } from "./record.ts";

export function describeSimulation(simulation: Simulation, view: View): string {
  const { method, url, floorMs, budgetMs, levels, findings } = simulation;
  const heading = ["connections", "requests", "a second", "p50", "p95", "p99", "max", "errors"];
  const rows = levels.map((level) => [
    String(level.concurrency),
    number(level.requests),
    `${number(level.rps)}${level.rate ? ` of ${level.rate}` : ""}`,
    ...[level.p50Ms, level.p95Ms, level.p99Ms, level.maxMs].map(milliseconds),
    listKinds(level.errorsByKind) || "0",
  ]);
  const verdict = findings.map(
    ({ severity, title }) => `${(severity === "high" ? view.bad : view.warn)(severity)}: ${title}.`,
  );
  return [
    `${view.bold(`${method} ${url}`)}\nAlone it takes ${milliseconds(floorMs)}, so p95 may reach ${milliseconds(budgetMs)}.`,
    table([heading.map(view.dim), ...rows]),
    verdict.join("\n") || view.good("Every level is within its budget."),
  ].join("\n\n");
}
