import type { Finding, Severity } from "@bundlebox/core";

export const SEVERITIES = ["info", "low", "medium", "high", "critical"] as const satisfies Severity[];

export function bySeverity(a: Finding, b: Finding): number {
  const byPath = a.path < b.path ? -1 : Number(a.path > b.path);
  return SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity) || byPath || a.line - b.line;
}

export function isAtLeast(severity: Severity, least: Severity): boolean {
  return SEVERITIES.indexOf(severity) >= SEVERITIES.indexOf(least);
}
