import fs from "node:fs";
import path from "node:path";
import type { Finding, Host } from "@bundlebox/core";
import { blobId, estimateTokens } from "@bundlebox/kernel";
import { findingId, recordJudged, withDismissals } from "@bundlebox/lib-findings";
import { type Corpus, isRed, type ScenarioResult, type StepResult } from "@bundlebox/lib-scenarios";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip } from "@bundlebox/lib-text";
import { evidenceOf } from "./describe.ts";

export const DETECTOR = "cookbook";

/** Opens a finding for each red step. One is resolved only when its step holds or is gone, never when it was not judged. */
export function syncFindings(host: Host, corpus: Corpus, results: ScenarioResult[]): Finding[] {
  const findings: Finding[] = [];
  const unjudged = new Set<string>();
  for (const scenario of results) {
    for (const step of scenario.steps) {
      if (step.state === "blocked" || step.isInconclusive) unjudged.add(idOf(scenario, step));
      else if (isRed(step)) findings.push(findingOf(host, corpus, scenario, step));
    }
  }
  const ran = new Set(results.map(({ file }) => file));
  recordJudged(host, DETECTOR, findings, ({ id, path: file }) =>
    ran.has(file) ? !unjudged.has(id) : !fs.existsSync(path.join(host.root, file)),
  );
  return withDismissals(host, findings);
}

/** It survives steps being added around it. */
function idOf({ file, steps }: ScenarioResult, step: StepResult): string {
  const keyOf = ({ name, action, actor }: StepResult): string => JSON.stringify([name, action, actor]);
  const repeat = steps.filter((other) => keyOf(other) === keyOf(step)).indexOf(step);
  return findingId(DETECTOR, file, keyOf(step), repeat);
}

function findingOf({ root }: Host, corpus: Corpus, scenario: ScenarioResult, step: StepResult): Finding {
  const file = path.join(root, scenario.file);
  // The run may have taken long enough for the file to go.
  const bytes = fs.existsSync(file) ? fs.readFileSync(file) : Buffer.of();
  return {
    id: idOf(scenario, step),
    detector: DETECTOR,
    severity: scenario.severity,
    precision: "probe",
    kind: "fix",
    path: scenario.file,
    line: step.line,
    title: clip(maskSecrets(`${scenario.title}: ${step.reasons[0]}`).replaceAll(/\s+/g, " "), 200),
    evidence: maskSecrets(evidenceOf(scenario, step)),
    status: "open",
    rule: step.state,
    data: {
      category: "CONTRACT",
      persona: corpus.id,
      scenario: scenario.id,
      surface: scenario.surface,
      step: step.number,
    },
    fixHint: "Make the application keep the rule. If the rule has changed, correct the scenario.",
    fileTokens: estimateTokens(bytes.toString()),
    fileHash: blobId(bytes),
  };
}
