import type { Evidence, Finding, Tap } from "@bundlebox/core";
import { readTextAt } from "@bundlebox/lib-git";
import { openProject } from "@bundlebox/lib-scan";
import { detect } from "./detect.ts";

/**
 * Answers the `finish` hook: are the lane's findings gone from its commit? Nothing here is recorded as a scan, and
 * no comment or baseline dismisses anything.
 */
export default (async ({ lane, head }, host) => {
  const all = lane.units.flatMap(({ findings }) => findings);
  const targets = all.filter(({ fileHash }) => fileHash === undefined);
  const evidence = [
    ...new Set(all.flatMap(({ detector, fileHash }) => (fileHash === undefined ? [] : detector))),
  ].map((subject): Evidence => ({
    effect: "note",
    subject,
    summary: "cannot be rescanned, so only a check can show that its findings are gone",
  }));
  if (targets.length === 0) return evidence;
  const only = [...new Set(targets.map(({ detector }) => detector))];
  const before = await detect(host, { only, commit: lane.base });
  const after = await detect(host, { only, commit: head });
  const known = new Set(before.findings.map(({ id }) => id));
  const remaining = new Set(after.findings.map(({ id }) => id));
  const [was, now] = [
    await openProject(host, { commit: lane.base }),
    await openProject(host, { commit: head }),
  ];

  const whyNotGone = async ({ id, detector, path }: Finding): Promise<string | undefined> => {
    if (!after.ran.includes(detector))
      return `the detector failed: ${after.errors.find((error) => error.detector === detector)?.message}`;
    if (remaining.has(id)) return "is still there";
    const skipped = after.skipped.find((file) => file.path === path);
    if (skipped) return `its file can no longer be scanned (${skipped.reason})`;
    const role = now.view.file(path)?.role;
    if (role && role !== was.view.file(path)?.role) return `its file was only marked as ${role}`;
    const isWiped = !(await readTextAt(host, head, path))?.trim();
    const isFair = !isWiped || (await host.load("detectors", detector)).fixedByDeleting;
    return isFair ? undefined : "its file was deleted or emptied, which is not a fix";
  };

  for (const finding of targets) {
    const fault = await whyNotGone(finding);
    const subject = subjectOf(finding);
    if (fault) evidence.push({ effect: "blocks", reason: "finding-remains", subject, summary: fault });
    else if (known.has(finding.id))
      evidence.push({ effect: "proves", subject, summary: "found on the base, gone now" });
    else evidence.push({ effect: "note", subject, summary: "is no longer found on the base either" });
  }
  // An edit can change a finding's id without mending it.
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
