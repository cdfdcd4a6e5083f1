import type { View } from "@bundlebox/core";
import { count, listSome, number, table } from "@bundlebox/lib-text";
import type { IssueResult } from "./arms.ts";
import { BUDGETS } from "./score.ts";
import {
  type ArmSummary,
  type CalibrationBand,
  calibrationOf,
  MEASURES,
  median,
  type Share,
  summarise,
} from "./summary.ts";

export interface SwebenchReport {
  arms: { pinpoint: ArmSummary; bm25: ArmSummary };
  calibration: CalibrationBand[];
  /** Each issue on which BM25 passed a measure that pinpoint failed, or pinpoint missed the top five. */
  losses: { id: string; toBm25: string[] }[];
  issues: IssueResult[];
  /** How many results came from an earlier run. */
  resumed: number;
}

export function reportOf(issues: IssueResult[], resumed: number): SwebenchReport {
  const [pinpoint, bm25] = [issues.map((issue) => issue.pinpoint), issues.map((issue) => issue.bm25)];
  return {
    arms: { pinpoint: summarise(pinpoint), bm25: summarise(bm25) },
    calibration: calibrationOf(pinpoint),
    losses: issues.flatMap(lossOf),
    issues,
    resumed,
  };
}

export function renderReport(report: SwebenchReport, view: View): string {
  const { issues, resumed, calibration } = report;
  const bands = calibration.map(({ from, to, claimed, firstIsGold }) => [
    `${from * 100}-${to * 100}%`,
    String(firstIsGold.of),
    claimed.toFixed(1),
    shown(firstIsGold),
  ]);
  return [
    `${count(issues.length, "issue")}${resumed > 0 ? ` (${resumed} from an earlier run)` : ""}, measured. Percent, with 95% intervals; tokens are o200k.`,
    armsTable(report, view),
    table([["Confidence", "Issues", "Claimed", "First file is gold"].map(view.bold), ...bands]),
    lossesTable(report, view),
  ].join("\n\n");
}

function lossOf({ id, pinpoint, bm25 }: IssueResult): SwebenchReport["losses"] {
  const toBm25 = Object.entries(MEASURES).flatMap(([name, passes]) =>
    passes(bm25) && !passes(pinpoint) ? name : [],
  );
  return toBm25.length > 0 || !MEASURES["Acc@5"]?.(pinpoint) ? [{ id, toBm25 }] : [];
}

function armsTable({ arms, issues }: SwebenchReport, view: View): string {
  const row = (name: string, cell: (arm: ArmSummary) => string): string[] => [
    name,
    cell(arms.pinpoint),
    cell(arms.bm25),
  ];
  const rows = table([
    ["", "pinpoint", "BM25"].map(view.bold),
    ...Object.keys(MEASURES).map((name) => row(name, ({ measures }) => shown(measures[name]))),
    ...BUDGETS.map((budget) =>
      row(
        `Tokens@${budget}`,
        ({ medianTokens, overBudget }) =>
          `${number(medianTokens[budget] ?? 0)} median, ${overBudget[budget]} over`,
      ),
    ),
    row("Time", ({ medianMilliseconds }) => `${number(medianMilliseconds)} ms median`),
  ]);
  const indexing = number(median(issues.map(({ indexMilliseconds }) => indexMilliseconds)));
  return `${rows}\n${view.dim(`Times leave out indexing the commit, which took a median of ${indexing} ms.`)}`;
}

function lossesTable({ losses, issues }: SwebenchReport, view: View): string {
  if (losses.length === 0) return "No losses.";
  const rows = losses.map(({ id, toBm25 }) => {
    const { pinpoint, bm25, goldFiles } = issues.find((issue) => issue.id === id) as IssueResult;
    return [
      id,
      String(pinpoint.fileRank ?? "none"),
      String(bm25.fileRank ?? "none"),
      [
        listSome(goldFiles, 2),
        ...(toBm25.length > 0 ? [view.dim(`lost to BM25 on ${toBm25.join(", ")}`)] : []),
      ].join("\n"),
    ];
  });
  return table([
    [count(losses.length, "loss", "losses"), "Rank", "BM25", "Gold files"].map(view.bold),
    ...rows,
  ]);
}

function shown(share: Share | null | undefined): string {
  return share ? `${share.percent.toFixed(1)} (${share.low.toFixed(1)}-${share.high.toFixed(1)})` : "unknown";
}
