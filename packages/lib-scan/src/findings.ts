import type { Detector, Finding, ProjectView, Report, SourceFile } from "@bundlebox/core";
import { findingId } from "@bundlebox/lib-findings/id";
import { MASK, maskData, maskSecrets, secretLines } from "@bundlebox/lib-secrets";
import { clip, splitLines } from "@bundlebox/lib-text";

const EVIDENCE_LENGTH = 600;

/** A report as it may be stored: with a path, and with no secret. */
export type SafeReport = Report & { path: string };

export function safeReport({ evidence, ...report }: Report, path = report.path): SafeReport {
  if (path === undefined) throw new Error(`it reported "${report.messageId}" with no path`);
  return { ...maskData(report), path, evidence: clip(maskSecrets(evidence, path), EVIDENCE_LENGTH) };
}

/** A few lines of a private key do not look like one, so evidence that lies in a credential is taken from the masked file. */
export function maskerFor({ text, path }: SourceFile): (report: Report) => Report {
  let secret: Set<number> | undefined;
  return (report) => {
    const { line, endLine = line, evidence } = report;
    const isInSecret = [...(secret ??= secretLines(text, path))].some(
      (each) => each >= line && each <= endLine,
    );
    if (!isInSecret || (report.path ?? path) !== path || evidence.includes(MASK)) return report;
    return {
      ...report,
      evidence: splitLines(maskSecrets(text, path))
        .slice(line - 1, endLine)
        .join("\n"),
    };
  };
}

export function toFindings(
  name: string,
  detector: Detector,
  reports: SafeReport[],
  project: ProjectView,
): Finding[] {
  const repeats = new Map<string, number>();
  return reports.map(({ messageId, data, path, line, endLine, related, evidence, ...report }) => {
    const template = detector.messages[messageId];
    if (template === undefined) throw new Error(`it reported "${messageId}", which is not in its messages`);
    const title = template.replaceAll(/\{\{\s*(\w+)\s*\}\}/g, (whole, key: string) =>
      String(data?.[key] ?? whole),
    );
    // The line is left out, so that the id survives edits above it; twins are told apart by their order.
    const identity = [name, path, messageId, report.key ?? evidence.replaceAll(/\s+/g, " ").trim()].join("|");
    const repeat = repeats.get(identity) ?? 0;
    repeats.set(identity, repeat + 1);
    const fixHint = report.fixHint ?? detector.fixHint;
    const handling = report.mechanical ? "fixer" : (report.reportOnly ?? detector.reportOnly) && "report";
    return {
      id: findingId(`${identity}|${repeat}`),
      detector: name,
      rule: messageId,
      severity: report.severity ?? detector.severity,
      precision: report.precision ?? detector.precision,
      kind: detector.kind ?? "fix",
      path,
      line,
      ...(endLine && { endLine }),
      ...(related && { related }),
      title: maskSecrets(title),
      evidence,
      status: "open",
      ...(data && { data }),
      ...(fixHint && { fixHint }),
      ...(handling && { handling }),
      fileTokens: project.file(path)?.tokens ?? 0,
    };
  });
}
