import type { Badge, Panel, TableRow } from "@bundlebox/core";
import { listKinds } from "./judge.ts";
import { latestSimulations, type Simulation } from "./record.ts";

export default ((host) => {
  const simulations = latestSimulations(host);
  if (simulations.length === 0)
    return [{ type: "note", text: "No load has been simulated.", command: "simulate run --path /" }];
  return [
    {
      type: "table",
      columns: [
        { label: "Result" },
        { label: "Request", format: "code" },
        { label: "Most a second", format: "number" },
        { label: "Worst p95", format: "ms" },
        { label: "Budget", format: "ms" },
        { label: "Run", format: "time" },
      ],
      rows: simulations.map(rowOf),
    },
  ];
}) satisfies Panel;

function badgeOf({ findings }: Simulation): Badge {
  if (findings.length === 0) return { text: "within budget", tone: "good", rank: 2 };
  const isHigh = findings.some(({ severity }) => severity === "high");
  return isHigh ? { text: "high", tone: "bad", rank: 0 } : { text: "medium", tone: "warn", rank: 1 };
}

function rowOf(simulation: Simulation): TableRow {
  const { profile, method, url, levels, findings, budgetMs, ranAt } = simulation;
  const slowest = levels.flatMap(({ p95Ms }) => p95Ms ?? []);
  return {
    key: profile ?? `${method} ${url}`,
    cells: [
      badgeOf(simulation),
      `${method} ${url}`,
      Math.max(...levels.map(({ rps }) => rps)),
      slowest.length > 0 ? Math.max(...slowest) : null,
      budgetMs,
      ranAt,
    ],
    details: [
      ...findings.map(({ title }) => ({ type: "note" as const, text: `${title}.` })),
      {
        type: "table",
        columns: [
          ...["Connections", "A second"].map((label) => ({ label, format: "number" as const })),
          ...["p50", "p95", "p99"].map((label) => ({ label, format: "ms" as const })),
          { label: "Errors" },
        ],
        rows: levels.map(({ concurrency, rps, p50Ms, p95Ms, p99Ms, errorsByKind }, index) => ({
          key: String(index),
          cells: [concurrency, rps, p50Ms, p95Ms, p99Ms, listKinds(errorsByKind) || "none"],
        })),
      },
    ],
  };
}
