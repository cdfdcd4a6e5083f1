// A pull request's description. Titles, test names and output are fenced, so they mention nobody and close nothing.
import type { Evidence, Host } from "@bundlebox/core";
import { type LaneReport, renderUsage, reportOf, streamOf, sumUsage } from "@bundlebox/lib-lane";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip, count, fence, indent, stripControls } from "@bundlebox/lib-text";
import type { Proof } from "./proof.ts";

const [START, END] = ["<!-- bundlebox:start -->", "<!-- bundlebox:end -->"];
const ORDER: Evidence["effect"][] = ["blocks", "needs-approval", "proves", "holds", "note"];
/** GitHub refuses a description of more than 65,536 characters, and the user may add to it. */
const EVIDENCE_LENGTH = 40_000;

export async function describeProof(
  host: Host,
  head: string,
  { lack, lanes, evidence }: Proof,
): Promise<string> {
  const reports = lanes.map(reportOf);
  const blocks = [
    ...(evidence.length > 0 ? [linesOf(evidence)] : []),
    ...reports.map(
      ({ id, status, title, decisions, evidence: items }) =>
        `${id} ${status}: ${title}\n${decisions.map(({ attempt, decision }) => `attempt ${attempt}: ${decision}\n`).join("")}\n${linesOf(items)}`,
    ),
  ];
  const issues = new Set(
    lanes.flatMap(({ runId }) =>
      host.ledger.read({ stream: streamOf(runId), types: ["run.issue"] }).map(({ data }) => data.number),
    ),
  );
  const sections = [
    lack === null
      ? `**Proven** at ${head}, by checks that bundlebox ran.`
      : `**Unproven** at ${head}:\n\n${quoted(lack)}`,
    ...[...issues].map((number) => `${lack === null ? "Closes" : "For"} #${number}.`),
    "## Evidence",
    ...(blocks.length > 0
      ? blocks.map((block) => quoted(block, Math.floor(EVIDENCE_LENGTH / blocks.length)))
      : ["None."]),
    ...(reports.length > 0 ? ["## Bill", billOf(reports)] : []),
  ];
  return `${START}\n${await host.hooks.waterfall("outgoingText", sections.join("\n\n"), {})}\n${END}`;
}

/** Replaces our part of a description, and keeps what people wrote around it. */
export function withOurPart(existing: string, ours: string): string {
  const [start, end] = [existing.indexOf(START), existing.lastIndexOf(END)];
  if (start === -1 || end < start) return existing.trim() ? `${existing}\n\n${ours}` : ours;
  return existing.slice(0, start) + ours + existing.slice(end + END.length);
}

function quoted(text: string, length = 1000): string {
  return fence(clip(maskSecrets(stripControls(text)).trim(), length), "text");
}

function linesOf(evidence: Evidence[]): string {
  return evidence
    .toSorted((a, b) => ORDER.indexOf(a.effect) - ORDER.indexOf(b.effect))
    .map(
      ({ effect, subject, summary, detail }) =>
        `${effect}  ${subject}: ${summary}${detail ? `\n${indent(clip(detail, 600), 4)}` : ""}`,
    )
    .join("\n");
}

function billOf(reports: LaneReport[]): string {
  const attempts = count(
    reports.reduce((sum, report) => sum + report.attempts, 0),
    "attempt",
  );
  const usages = reports.flatMap(({ used }) => used ?? []);
  if (usages.length < reports.length)
    return `${attempts}. Tokens and cost are unknown: the agent reported no usage.`;
  const cost = reports.reduce((sum, { costUsd }) => sum + (costUsd ?? Number.NaN), 0);
  const price = Number.isNaN(cost)
    ? "The cost is unknown."
    : `$${cost.toFixed(4)} by the agent's own prices.`;
  return `${attempts}: ${renderUsage(sumUsage(usages))}. ${price}`;
}

export function saysUnproven(description: string): boolean {
  return new RegExp(String.raw`${START}\s*\*\*Unproven`).test(description);
}
