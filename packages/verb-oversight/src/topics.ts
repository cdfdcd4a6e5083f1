import type { Finding } from "@bundlebox/core";
import { SEVERITIES } from "@bundlebox/lib-findings";

export const TOPICS = {
  "god-file": "God files",
  bloat: "Bloat",
  "duplicate-blocks": "Duplication",
  marks: "Vibe-coding marks",
} as const;

export type Topic = keyof typeof TOPICS;

export function topicOf({ detector, rule }: Finding): Topic {
  if (detector === "god-file" || detector === "duplicate-blocks") return detector;
  return rule === "long-function" || rule === "deep-nesting" ? "bloat" : "marks";
}

/** Worst first: by severity, then by how far past its bar it is, then by size. */
export function byExcess(a: Finding, b: Finding): number {
  const bySeverity = SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity);
  return bySeverity || excessOf(b) - excessOf(a) || sizeOf(b) - sizeOf(a);
}

function sizeOf({ line, endLine, fileTokens }: Finding): number {
  return endLine === undefined ? fileTokens : endLine - line;
}

function excessOf({ data }: Finding): number {
  return Number(data?.amount) / Number(data?.bar) || 1;
}

export function pathsOf({ path, related = [] }: Finding): string[] {
  return [path, ...related.map((region) => region.path)];
}
