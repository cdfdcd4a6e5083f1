import fs from "node:fs";
import type { Detector, Finding, Host, ScanResult, SkippedFile } from "@bundlebox/core";
import { languageOf, loadKernel } from "@bundlebox/kernel";
import {
  bySeverity,
  recordFindings,
  runnableDetectors,
  withDismissals,
  withSuppressions,
} from "@bundlebox/lib-findings";
import { runDetectors } from "@bundlebox/lib-scan";
import { type Bars, barsOf } from "./bars.ts";
import { type FileMeasure, measureFile } from "./measure.ts";
import { breachesOf, evidenceOf, MESSAGES } from "./rules.ts";

const NAME = "oversight";
/** These belong to `scan`, which records them. */
const BORROWED = ["god-file", "duplicate-blocks"];

export interface Measured {
  files: ReadonlyMap<string, FileMeasure>;
  bars: Bars;
  result: ScanResult;
}

export interface Survey extends Omit<Measured, "result"> {
  /** The open ones, worst first. */
  findings: Finding[];
  dismissed: Finding[];
  /** What could not be measured, and why. */
  unknown: { detector: string; reason: string }[];
  skipped: SkippedFile[];
  /** Files with syntax errors, which are measured as far as they parse. */
  unparsed: string[];
}

/** Runs as a detector that `scan` does not list, and so shares its cache, its ids and its masking. */
export async function measureTree(host: Host): Promise<Measured> {
  const kernel = await loadKernel(host.env.BB_KERNEL);
  let files: Measured["files"] = new Map();
  let bars = barsOf([], host.config);
  const detector: Detector<FileMeasure> = {
    severity: "low",
    precision: "exact",
    messages: MESSAGES,
    // A bar moves with the tree, and no check shows that a split made code better.
    reportOnly: true,
    collect: (file) => measureFile(file, kernel),
    async checkProject({ project, report }, collected) {
      [files, bars] = [collected, barsOf([...collected.values()], host.config)];
      for (const [path, measure] of collected) {
        for (const { shownBy, ...breach } of breachesOf(measure, bars))
          report({ ...breach, path, evidence: evidenceOf(await project.read(path), shownBy) });
      }
    },
  };
  const stamp = String(fs.statSync(new URL(import.meta.url)).ctimeMs);
  const result = await runDetectors(host, [{ name: NAME, detector, stamp }]);
  const [error] = result.errors;
  if (error) throw new Error(`Oversight could not measure the code: ${error.message}`);
  return { files, bars, result };
}

/** Measures the tree, records the findings, and adds those of the borrowed detectors. */
export async function survey(host: Host): Promise<Survey> {
  const { files, bars, result } = await measureTree(host);
  const own = withSuppressions(host, result.findings);
  recordFindings(host, { ...result, findings: own });

  const only = runnableDetectors(host, BORROWED);
  const scan = only.length > 0 ? await host.callIfPresent("scan", { only }) : "unknown";
  const { findings = [], ran = [], errors = [] } = scan === "unknown" ? {} : (scan as ScanResult);
  const all = withDismissals(host, [...own, ...findings]).toSorted(bySeverity);
  return {
    files,
    bars,
    findings: all.filter(({ status }) => status === "open"),
    dismissed: all.filter(({ status }) => status === "dismissed"),
    unknown: BORROWED.filter((name) => !ran.includes(name)).map((detector) => ({
      detector,
      reason:
        errors.find((error) => error.detector === detector)?.message ??
        "it is not installed, or is switched off",
    })),
    skipped: result.skipped.filter(
      ({ path, reason }) => languageOf(path) && !["symbolic link", "minified"].includes(reason),
    ),
    unparsed: (result.unparsed ?? []).filter((path) => files.has(path)),
  };
}
