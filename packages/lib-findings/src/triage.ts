import type { Config, Finding, Host, Precision, Severity } from "@bundlebox/core";
import { type DetectorRecord, storedResult } from "@bundlebox/lib-learning";

declare module "@bundlebox/core" {
  interface Config {
    detectors: DetectorSettings;
  }
  interface DetectorSettings {
    promote_at: Severity;
  }
}

const WEIGHTS: Record<Severity, number> = { info: 0.5, low: 1, medium: 2, high: 5, critical: 16 };
/** Before any outcome is known. */
export const CONFIDENCE: Record<Precision, number> = { exact: 0.95, probe: 0.8, heuristic: 0.6 };
/** Shares of that confidence, at which a detector's record sends its findings to the back, and then holds them. */
const DEMOTED_AT = 0.6;
const HELD_AT = 0.25;

export interface Triage {
  decision: "promote" | "fix" | "hold";
  /** Severity times confidence, for each 100,000 tokens that the work would read. */
  expectedValue: number;
  priority: number;
  /** The reasoning, in order. The last step decides. */
  steps: string[];
}

/** Returns what decides whether a finding is worth a paid agent run, given how its detector has fared here. */
export function openTriage(host: Host): (finding: Finding) => Triage {
  const records = storedResult(host, "expert.confidence")?.detectors ?? [];
  return (finding) =>
    triage(
      finding,
      host.config,
      records.find(({ detector }) => detector === finding.detector),
    );
}

function triage(
  { detector, severity, precision, fileTokens, handling, status }: Finding,
  config: Config,
  record: DetectorRecord | undefined,
): Triage {
  const prior = CONFIDENCE[precision];
  const confidence = record?.confidence?.[precision] ?? prior;
  const threshold = config.detectors.promote_at;
  const tokens = Math.max(fileTokens, 1000);
  const expectedValue = Number(((confidence * WEIGHTS[severity] * 100_000) / tokens).toFixed(2));
  const floor = Number((WEIGHTS[threshold] * 0.3).toFixed(2));
  const steps = [
    ...(record?.confidence
      ? [
          `${detector} has held ${record.held} and missed ${record.missed}, which moves its confidence from ${prior} to ${confidence}`,
        ]
      : []),
    `expected value ${expectedValue} = confidence ${confidence} (${precision}) × weight ${WEIGHTS[severity]} (${severity}) × 100000 / ${tokens} tokens`,
  ];
  const decide = (decision: Triage["decision"], priority: number, why: string): Triage => ({
    decision,
    expectedValue,
    priority,
    steps: [...steps, why],
  });

  if (status !== "open") return decide("hold", 3, `it is ${status}`);
  if (handling === "fixer") return decide("fix", 0, "a fixer closes it for no tokens");
  if (handling === "report")
    return decide("hold", 3, "it needs a person's judgement, so it is only reported");
  if (severity === "critical") return decide("promote", 0, "critical findings are always promoted");
  if (WEIGHTS[severity] < WEIGHTS[threshold])
    return decide("hold", 3, `${severity} is below detectors.promote_at (${threshold})`);
  steps.push(`${severity} reaches detectors.promote_at (${threshold})`);
  if (expectedValue < floor) return decide("hold", 3, `its expected value is below the floor of ${floor}`);
  const poorRecord = `findings of ${detector} keep being dismissed, or failing in lanes`;
  if (confidence <= prior * HELD_AT) return decide("hold", 3, poorRecord);
  if (confidence <= prior * DEMOTED_AT) return decide("promote", 3, `it goes last, as ${poorRecord}`);
  return decide("promote", severity === "high" ? 1 : 2, `its expected value clears the floor of ${floor}`);
}
