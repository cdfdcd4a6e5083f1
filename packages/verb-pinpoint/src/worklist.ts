import type { Finding, Host, Region, Severity } from "@bundlebox/core";
import { estimateTokens } from "@bundlebox/kernel";
import { checksSection, type Ground, groupBy, packFindings } from "@bundlebox/lib-brief";
import { openFindings } from "@bundlebox/lib-findings";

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

/** A standard of a chartered area that nothing has shown to be met. */
export interface Unproven {
  area: string;
  standard: string;
  claim: string;
  reason: string;
}

export interface Worklist {
  /** The open findings in groups, worst first. */
  groups: Finding[][];
  /** "unknown" without the auditor. */
  unproven: Unproven[] | "unknown";
}

/** It measures again first, so what has been fixed since is not offered. */
export async function openWorklist(host: Host): Promise<Worklist> {
  // The gate goes first: it brings in the findings of reviews, which the scan then checks for staleness.
  const gate = await host.callIfPresent("auditor gate");
  await host.callIfPresent("oversight scan");
  await host.callIfPresent("scan");
  const groups = groupBy(openFindings(host), ({ detector, path }) => `${detector}\n${path}`);
  if (gate === "unknown") return { groups, unproven: gate };
  const unproven = gate.areas.flatMap(({ area, standards }) =>
    standards.flatMap(({ id, claim, status, reason }) =>
      status === "unproven" ? { area, standard: id, claim, reason } : [],
    ),
  );
  return { groups, unproven };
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
