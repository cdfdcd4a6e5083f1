import type { Evidence, Finding, ScanResult, Tap } from "@bundlebox/core";
import { readTextAt } from "@bundlebox/lib-git";

/** Answers the `finish` hook: are the lane's findings gone from its commit? Nothing here is recorded as a scan. */
export default (async ({ lane, head }, host) => {
  const targets = lane.units.flatMap(({ findings }) => findings);
  if (targets.length === 0) return [];
  const only = [...new Set(targets.map(({ detector }) => detector))];
  const scanAt = (commit: string): Promise<ScanResult> =>
    host.hooks.waterfall("scan", { findings: [], skipped: [], ran: [], errors: [] }, { only, commit });
  const [before, after] = [await scanAt(lane.base), await scanAt(head)];
  const remaining = new Set(after.findings.map(({ id }) => id));

  const whyNotGone = async ({ id, detector, path }: Finding): Promise<string | undefined> => {
    if (!after.ran.includes(detector))
      return `the detector failed: ${after.errors.find((error) => error.detector === detector)?.message}`;
    if (remaining.has(id)) return "is still there";
    const skipped = after.skipped.find((file) => file.path === path);
    if (skipped) return `its file can no longer be scanned (${skipped.reason})`;
    const isWiped = !(await readTextAt(host, head, path))?.trim();
    const isFair = !isWiped || (await host.load("detectors", detector)).fixedByDeleting;
    return isFair ? undefined : "its file was deleted or emptied, which is not a fix";
  };

  const evidence: Evidence[] = [];
  for (const finding of targets) {
    const fault = await whyNotGone(finding);
    const subject = subjectOf(finding);
    if (fault) evidence.push({ effect: "blocks", reason: "finding-remains", subject, summary: fault });
    else if (before.findings.some(({ id }) => id === finding.id))
      evidence.push({ effect: "proves", subject, summary: "found on the base, gone now" });
    else evidence.push({ effect: "note", subject, summary: "is no longer found on the base either" });
  }
  // An edit can change a finding's id without mending it.
  const known = new Set(before.findings.map(({ id }) => id));
  for (const finding of after.findings.filter(({ id }) => !known.has(id))) {
    evidence.push({
      effect: "blocks",
      reason: "finding-remains",
      subject: subjectOf(finding),
      summary: `is new: ${finding.title}`,
    });
  }
  return evidence;
}) satisfies Tap<"finish">;

function subjectOf({ detector, id, path, line }: Finding): string {
  return `${detector} ${id} (${path}:${line})`;
}
