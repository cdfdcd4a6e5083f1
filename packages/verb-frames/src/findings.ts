import fs from "node:fs";
import path from "node:path";
import type { Finding, Host } from "@bundlebox/core";
import { estimateTokens } from "@bundlebox/kernel";
import { findingId, recordJudged, withDismissals } from "@bundlebox/lib-findings";
import { clip } from "@bundlebox/lib-text";
import type { Judged } from "./judge.ts";

export const DETECTOR = "frames";

/** Opens a finding for each red eval. One is resolved when its eval holds or is gone, never when it was not judged. */
export function syncFindings(host: Host, results: Judged[]): Finding[] {
  const findings = results.filter(({ state }) => state === "red").map((result) => findingOf(host, result));
  const held = new Set(results.flatMap(({ state, file }) => (state === "held" ? file : [])));
  recordJudged(
    host,
    DETECTOR,
    findings,
    ({ path: file }) => held.has(file) || !fs.existsSync(path.join(host.root, file)),
  );
  return withDismissals(host, findings);
}

function findingOf(
  { root }: Host,
  { id, file, summary, severity = "medium", why, evidence = "" }: Judged,
): Finding {
  return {
    id: findingId(DETECTOR, file),
    detector: DETECTOR,
    severity,
    precision: "exact",
    kind: "investigate",
    path: file,
    line: 1,
    title: clip(`${id}: ${summary}`, 200),
    evidence,
    status: "open",
    fixHint: why,
    // An agent sent to this path could only loosen the threshold.
    handling: "report",
    fileTokens: estimateTokens(fs.readFileSync(path.join(root, file), "utf8")),
  };
}
