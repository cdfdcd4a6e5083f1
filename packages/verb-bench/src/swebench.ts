import path from "node:path";
import type { Command, View } from "@bundlebox/core";
import { count, listSome, number, table } from "@bundlebox/lib-text";
import { loadO200k } from "./o200k.ts";
import { type IssueResult, runArms } from "./swebench/arms.ts";
import { readDataset } from "./swebench/dataset.ts";
import { openJournal } from "./swebench/journal.ts";
import { BUDGETS } from "./swebench/score.ts";
import { placeIssues } from "./swebench/subjects.ts";
import {
  type ArmSummary,
  type CalibrationBand,
  calibrationOf,
  MEASURES,
  median,
  type Share,
  summarise,
} from "./swebench/summary.ts";

const input = {
  dataset: {
    type: "string",
    required: true,
    summary: "Issues with their fixes, as JSON Lines or a JSON array",
  },
  repos: { type: "string", required: true, summary: "The folder that holds a clone of each repository" },
  limit: { type: "integer", min: 1, summary: "Run only the first issues of the dataset" },
  fresh: { type: "boolean", default: false, summary: "Run issues again that an earlier run finished" },
} as const;

export interface SwebenchReport {
  arms: { pinpoint: ArmSummary; bm25: ArmSummary };
  calibration: CalibrationBand[];
  /** Each issue on which BM25 passed a measure that pinpoint failed, or pinpoint missed the top five. */
  losses: { id: string; toBm25: string[] }[];
  issues: IssueResult[];
  /** How many results came from an earlier run. */
  resumed: number;
}

const command: Command<typeof input, SwebenchReport> = {
  effect: "read",
  input,

  async run({ dataset, repos, limit, fresh }, host) {
    const wanted = readDataset(path.resolve(host.cwd, dataset)).slice(0, limit);
    const placed = await placeIssues(host, path.resolve(host.cwd, repos), wanted);
    const journal = openJournal(host);
    const countTokens = await loadO200k();
    const results = new Map<string, IssueResult>();
    let resumed = 0;
    for (const next of placed) {
      host.signal.throwIfAborted();
      const { issue } = next;
      host.notify({
        type: "progress",
        key: "bench",
        text: `${results.size + 1} of ${placed.length}: ${issue.id}`,
      });
      const earlier = fresh ? undefined : journal.find(issue);
      const result = earlier ?? (await runArms(next, countTokens));
      if (earlier) resumed++;
      else journal.keep(issue, result);
      results.set(issue.id, result);
    }
    host.notify({ type: "progress", key: "bench", text: null });

    const issues = wanted.flatMap(({ id }) => results.get(id) ?? []);
    const [pinpoint, bm25] = [issues.map((issue) => issue.pinpoint), issues.map((issue) => issue.bm25)];
    return {
      arms: { pinpoint: summarise(pinpoint), bm25: summarise(bm25) },
      calibration: calibrationOf(pinpoint),
      losses: issues.flatMap(lossOf),
      issues,
      resumed,
    };
  },

  render(report, view) {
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
  },
  next: () => 'pinpoint "<task>" --explain',
};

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

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bench swebench": typeof command;
  }
}
