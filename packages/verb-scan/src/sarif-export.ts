import type { Finding, Host, Region, ScanResult } from "@bundlebox/core";
import type { Location, Log, Result } from "sarif";

const LEVELS = { critical: "error", high: "error", medium: "warning", low: "note", info: "note" } as const;

/** SARIF 2.1.0. A dismissed finding is a suppressed result, and a failed detector makes the run unsuccessful. */
export function toSarif(host: Host, { findings, ran, errors }: ScanResult): Log {
  const summaries = new Map(host.list("detectors").map(({ name, summary }) => [name, summary]));
  const rules = [...new Set([...ran, ...findings.map(({ detector }) => detector)])].map((id) => ({
    id,
    shortDescription: { text: summaries.get(id) ?? id },
  }));
  const failures = errors.map(({ detector, message }) => ({
    level: "error" as const,
    message: textOf(`${detector} failed: ${message}`),
  }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "bundlebox", rules } },
        invocations: [{ executionSuccessful: errors.length === 0, toolExecutionNotifications: failures }],
        results: findings.map(resultOf),
      },
    ],
  };
}

function resultOf({
  id,
  detector,
  severity,
  title,
  fixHint,
  path,
  line,
  endLine = line,
  related = [],
  dismissal,
}: Finding): Result {
  return {
    ruleId: detector,
    level: LEVELS[severity],
    message: textOf(fixHint ? `${title}. ${fixHint}` : title),
    locations: [locationOf({ path, startLine: line, endLine })],
    ...(related.length > 0 && {
      relatedLocations: related.map((region, at) => ({ id: at, ...locationOf(region) })),
    }),
    partialFingerprints: { "bundlebox/v1": id },
    ...(dismissal && {
      suppressions: [
        { kind: dismissal.by === "comment" ? "inSource" : "external", justification: dismissal.reason },
      ],
    }),
    properties: { severity },
  };
}

function locationOf({ path, startLine, endLine }: Region): Location {
  const uri = path.split("/").map(encodeURIComponent).join("/");
  return {
    physicalLocation: { artifactLocation: { uri, uriBaseId: "%SRCROOT%" }, region: { startLine, endLine } },
  };
}

/** In a message, brackets would make a link and braces a placeholder. */
function textOf(text: string): { text: string } {
  return { text: text.replaceAll(/[[\]]/g, String.raw`\$&`).replaceAll(/[{}]/g, "$&$&") };
}
