import type { Finding, Host, Region, Severity } from "@bundlebox/core";
import { estimateTokens } from "@bundlebox/kernel";
import { checksSection, type Ground, groupBy, packFindings } from "@bundlebox/lib-brief";
import { recordedFindings } from "@bundlebox/lib-findings";

/** One detector's findings in one file. */
export interface Gap {
  number: number;
  severity: Severity;
  detector: string;
  path: string;
  line: number;
  title: string;
  /** Their ids. */
  findings: string[];
  regions: Region[];
  brief: string;
  /** An estimate. */
  tokens: number;
}

/** The open findings in groups, worst first. It scans first, so what has been fixed since is not offered. */
export async function openGroups(host: Host): Promise<Finding[][]> {
  await host.callIfPresent("scan");
  const open = recordedFindings(host).filter(({ status }) => status === "open");
  return groupBy(open, ({ detector, path }) => `${detector}\n${path}`);
}

export async function gapOf({ index, checks }: Ground, group: Finding[], number: number): Promise<Gap> {
  const { severity, detector, path, line, title } = group[0] as Finding;
  const packed = await packFindings(index, group);
  const brief = [packed.brief, checksSection(checks)].filter(Boolean).join("\n");
  const findings = group.map(({ id }) => id);
  return {
    number,
    severity,
    detector,
    path,
    line,
    title,
    findings,
    regions: packed.regions,
    brief,
    tokens: estimateTokens(brief),
  };
}
