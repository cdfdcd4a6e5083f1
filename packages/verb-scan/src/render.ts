import type { Finding, Severity, View } from "@bundlebox/core";
import { placeOf, renderDetectorError } from "@bundlebox/lib-findings";
import { count, indent, listSome, table } from "@bundlebox/lib-text";
import type { Scanned } from "./scan.ts";

const MOST_ROWS = 30;
/** In a long list, so that one talkative detector does not bury the others. */
const MOST_FROM_ONE = 4;

function painted(severity: Severity, view: View): string {
  return { critical: view.bad, high: view.bad, medium: view.warn, low: view.dim, info: view.dim }[severity](
    severity,
  );
}

export function renderFindings(findings: Finding[], view: View): string {
  const rows = findings.map((finding) => {
    const { id, severity, detector, title, status, dismissal } = finding;
    const state =
      status === "open"
        ? ""
        : ` ${view.good(`(${status}${status === "dismissed" ? `: ${dismissal?.reason}` : ""})`)}`;
    return [view.dim(id), painted(severity, view), detector, placeOf(finding), title + state];
  });
  return table(rows);
}

export function renderScan(result: Scanned, view: View): string {
  const { findings, dismissed, skipped, unparsed = [], ran, errors, opened, resolved, frames } = result;
  const shown = frames ? findings : shortList(findings);
  const rest = frames ? [] : findings.filter((finding) => !shown.includes(finding));
  const tally = [...new Set(rest.map(({ detector }) => detector))].map(
    (name) => `${rest.filter(({ detector }) => detector === name).length} ${name}`,
  );
  const reasons = [...new Set(skipped.map(({ reason }) => reason))].map((reason) => {
    const paths = skipped.flatMap((file) => (file.reason === reason ? file.path : []));
    return view.dim(`Skipped, ${reason}: ${listSome(paths, 2)}`);
  });
  const framed = (finding: Finding): string =>
    [renderFindings([finding], view), indent(frames?.[finding.id] ?? finding.evidence), ""].join("\n");
  return [
    shown.length > 0 &&
      (frames ? shown.map(framed).join("\n") : renderFindings(shown, view) + (rest.length > 0 ? "" : "\n")),
    rest.length > 0 &&
      view.dim(`and ${tally.join(", ")}; "${view.bin} findings --detector NAME" lists them\n`),
    `${count(findings.length, "finding")} from ${count(ran.length, "detector")} (${opened} new, ${resolved} resolved${dismissed.length > 0 ? `; ${dismissed.length} dismissed` : ""})`,
    ...errors.map((error) => renderDetectorError(error, view)),
    unparsed.length > 0 && view.dim(`Did not parse, so searched as text: ${listSome(unparsed, 2)}`),
    ...reasons,
  ]
    .filter(Boolean)
    .join("\n");
}

function shortList(findings: Finding[]): Finding[] {
  if (findings.length <= MOST_ROWS) return findings;
  const isOneDetector = findings.every(({ detector }) => detector === findings[0]?.detector);
  const taken = new Map<string, number>();
  const chosen = findings.filter(({ detector, severity }) => {
    taken.set(detector, (taken.get(detector) ?? 0) + 1);
    if (isOneDetector || severity === "critical" || severity === "high") return true;
    return severity !== "info" && (taken.get(detector) ?? 0) <= MOST_FROM_ONE;
  });
  return chosen.slice(0, MOST_ROWS);
}
