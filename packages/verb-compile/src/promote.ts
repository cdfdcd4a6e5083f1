import { type Finding, type Host, UserError } from "@bundlebox/core";
import { lastScanTime, openTriage, recordedFindings, wereRunOn } from "@bundlebox/lib-findings";
import { readCheckoutFile, readTextAt } from "@bundlebox/lib-git";
import { fingerprintOfCommit } from "@bundlebox/lib-index";
import { isSecretFile, maskSecrets } from "@bundlebox/lib-secrets";
import { splitLines } from "@bundlebox/lib-text";

export interface Held {
  finding: string;
  reason: string;
}

interface Promoted {
  findings: Finding[];
  held: Held[];
}

const NOT_COMMITTED = "not in the last commit, which is where lanes start";

/** Another tool made it, so no scan renews it. */
export function isImported({ fileHash }: Finding): boolean {
  return fileHash !== undefined;
}

/** The recorded findings that are worth a run, as they stand in the base commit. */
export async function promotedFindings(host: Host, base: string): Promise<Promoted> {
  if (!lastScanTime(host) && (await host.callIfPresent("scan")) === "unknown") {
    throw new UserError(
      "No findings are recorded, and this distribution cannot scan.",
      "Give a task in words.",
    );
  }
  const held: Held[] = [];
  const triage = openTriage(host);
  const promoted = recordedFindings(host).filter((finding) => {
    if (finding.status !== "open") return false;
    const { decision, steps } = triage(finding);
    if (decision !== "promote") held.push({ finding: finding.id, reason: steps.at(-1) ?? "" });
    return decision === "promote";
  });
  const imported = await standingImports(host, base, promoted.filter(isImported));
  const scanned = await rescanned(
    host,
    base,
    promoted.filter((finding) => !isImported(finding)),
  );
  return {
    findings: [...imported.findings, ...scanned.findings],
    held: [...held, ...imported.held, ...scanned.held],
  };
}

async function standingImports(host: Host, base: string, imported: Finding[]): Promise<Promoted> {
  const result: Promoted = { findings: [], held: [] };
  for (const finding of imported) {
    const reason = isOurInput(finding)
      ? `its file is ${NOT_COMMITTED}`
      : "its line is not at that place in the last commit; commit, and import it again";
    if (await standsAt(host, base, finding)) result.findings.push(finding);
    else result.held.push({ finding: finding.id, reason });
  }
  return result;
}

async function rescanned(
  host: Host,
  base: string,
  scanned: ReturnType<typeof recordedFindings>,
): Promise<Promoted> {
  const result: Promoted = { findings: [], held: [] };
  if (scanned.length === 0) return result;
  const installed = new Set(host.list("detectors").map(({ name }) => name));
  const detectors = [...new Set(scanned.map(({ detector }) => detector))];
  const only = detectors.filter((name) => installed.has(name));
  // After a scan of a clean checkout, scanning its commit would only say the same.
  if (only.length === detectors.length && wereRunOn(host, only, await fingerprintOfCommit(host, base)))
    return { findings: scanned.map(({ firstSeen: _firstSeen, ...finding }) => finding), held: [] };

  const atBase = await host.hooks.waterfall(
    "scan",
    { findings: [], skipped: [], ran: [], errors: [] },
    { only, commit: base },
  );
  const byId = new Map(atBase.findings.map((finding) => [finding.id, finding]));
  for (const { id, detector } of scanned) {
    const found = byId.get(id);
    const reason = atBase.ran.includes(detector) ? NOT_COMMITTED : `${detector} did not run`;
    if (found) result.findings.push(found);
    else result.held.push({ finding: id, reason });
  }
  return result;
}

/** A scenario, for one. Its evidence is what running it showed, not a quote. */
function isOurInput({ path }: Finding): boolean {
  return path.startsWith(".bundlebox/");
}

/** Whether the line that an imported finding quotes is still at its place. */
async function standsAt(host: Host, base: string, finding: Finding): Promise<boolean> {
  const { path, line, evidence } = finding;
  const text = await readTextAt(host, base, path);
  if (text === undefined) return false;
  if (isOurInput(finding))
    return splitLines(text).join("\n") === splitLines(readCheckoutFile(host.root, path) ?? "").join("\n");
  const found = splitLines(maskSecrets(text, path))[line - 1]?.trim() ?? "";
  return isSecretFile(path) || found.startsWith(evidence.replace(/…$/, ""));
}
