import path from "node:path";
import type { Collected, Collector } from "@bundlebox/core";
import { judgeReport } from "./report-file.ts";
import { numberOption } from "./settings.ts";

const MAX_BYTES = 64 * 1024 * 1024;

/** coverage.py's JSON report, or Istanbul's json-summary, which vitest, jest, c8 and nyc write. */
interface Summary {
  totals?: { covered_lines?: number; num_statements?: number };
  total?: { lines?: { covered?: number; total?: number } };
}

export default (async (request) => {
  const target = numberOption(request, "target") ?? 80;
  const judge = (text: string): Collected => judgeSummary(JSON.parse(text) as Summary, target);
  if (request.command || request.options.report) return judgeReport(request, MAX_BYTES, judge);

  const data = `--data-file=${path.join(request.scratch, "data")}`;
  const tests = await request.run(["coverage", "run", data, "-m", "pytest", "-q"]);
  if (!tests.succeeded) return { passed: false, details: tests.output };
  const report = path.join(request.scratch, "coverage.json");
  const command = ["coverage", "json", data, "--fail-under=0", "-o", report];
  return judgeReport({ ...request, command, options: { report } }, MAX_BYTES, judge);
}) satisfies Collector;

function judgeSummary({ totals, total }: Summary, target: number): Collected {
  const covered = totals?.covered_lines ?? total?.lines?.covered;
  const lines = totals?.num_statements ?? total?.lines?.total;
  if (typeof covered !== "number" || typeof lines !== "number")
    throw new Error("the report is neither coverage.py's JSON nor Istanbul's json-summary");
  if (lines === 0) return { passed: false, status: "unverified", details: "no line was measured" };
  return {
    passed: 100 * covered >= target * lines,
    details: `${covered} of ${lines} lines are covered (${((100 * covered) / lines).toFixed(1)}%); the target is ${target}%`,
  };
}
