import type { Config, Finding, Precision, Severity } from "@bundlebox/core";

declare module "@bundlebox/core" {
  interface Config {
    detectors: DetectorSettings;
  }
  interface DetectorSettings {
    promote_at: Severity;
  }
}

const WEIGHTS: Record<Severity, number> = { info: 0.5, low: 1, medium: 2, high: 5, critical: 16 };
const CONFIDENCE: Record<Precision, number> = { exact: 0.95, probe: 0.8, heuristic: 0.6 };

export interface Triage {
  decision: "promote" | "fix" | "hold";
  /** Severity times confidence, for each 100,000 tokens that the work would read. */
  expectedValue: number;
  priority: number;
  /** The reasoning, in order. The last step decides. */
  steps: string[];
}

/** Decides whether a finding is worth a paid agent run. */
export function triage(
  { severity, precision, fileTokens, handling, status }: Finding,
  config: Config,
): Triage {
  const threshold = config.detectors.promote_at;
  const tokens = Math.max(fileTokens, 1000);
  const expectedValue = Number(((CONFIDENCE[precision] * WEIGHTS[severity] * 100_000) / tokens).toFixed(2));
  const floor = Number((WEIGHTS[threshold] * 0.3).toFixed(2));
  const steps = [
    `expected value ${expectedValue} = confidence ${CONFIDENCE[precision]} (${precision}) × weight ${WEIGHTS[severity]} (${severity}) × 100000 / ${tokens} tokens`,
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
  return decide("promote", severity === "high" ? 1 : 2, `its expected value clears the floor of ${floor}`);
}
