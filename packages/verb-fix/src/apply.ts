import fs from "node:fs";
import path from "node:path";
import { type Host, messageOf, type ScanResult } from "@bundlebox/core";
import { applyChange, type Proposal, readBytes, storePatch, type Versions } from "@bundlebox/lib-fix";
import { maskSecrets } from "@bundlebox/lib-secrets";
import writeFileAtomic from "write-file-atomic";
import type { FixPlan } from "./plan.ts";

export interface Fixed {
  fixes: Proposal[];
  changed: string[];
  /** `git apply -R` undoes each. */
  patches: string[];
  /** The ids that a new scan no longer finds. */
  closed: string[];
  open: number;
}

interface Outcome {
  kind: "declined" | "failed";
  reason: string;
}

export async function applyPlan(host: Host, { selection, fixes, changes }: FixPlan): Promise<Fixed> {
  const failures = new Map<Proposal, Outcome>();
  const changed: string[] = [];
  const patches: string[] = [];
  // Actions go first, since a merge needs the clean checkout that it was planned on.
  // Several findings may ask for one action, such as renewing one lockfile.
  const outcomes = new Map<string, string | undefined>();
  for (const fix of fixes.filter((each) => each.kind === "action")) {
    host.signal.throwIfAborted();
    if (!outcomes.has(fix.action)) {
      const done = await act(host, fix).catch(messageOf);
      outcomes.set(fix.action, typeof done === "string" ? done : undefined);
      if (typeof done !== "string") {
        changed.push(...done.changed);
        patches.push(...done.patches);
      }
    }
    const failure = outcomes.get(fix.action);
    if (failure !== undefined) failures.set(fix, { kind: "failed", reason: failure });
  }

  const applied: Versions[] = [];
  for (const change of changes) {
    try {
      applied.push(applyChange(host.root, change));
    } catch (error) {
      const reason = messageOf(error);
      const outcome: Outcome =
        outcomes.size > 0 && reason.includes("changed after")
          ? { kind: "declined", reason: `${reason}; run this again` }
          : { kind: "failed", reason };
      for (const fix of fixes)
        if (fix.kind === "edit" && fix.path === change.path) failures.set(fix, outcome);
    }
  }
  const patch = await storePatch(host, applied);
  changed.push(...applied.map((each) => each.path));
  if (patch) patches.push(patch.file);

  const { findings } = (await host.call("scan", { only: selection.detector })) as ScanResult;
  const remaining = new Set(findings.map(({ id }) => id));
  return {
    fixes: fixes.map((fix) => {
      const outcome = failures.get(fix);
      return outcome
        ? { finding: fix.finding, fixer: fix.fixer, kind: outcome.kind, reason: maskSecrets(outcome.reason) }
        : fix;
    }),
    changed,
    patches,
    closed: [...new Set(fixes.map(({ finding }) => finding.id))].filter((id) => !remaining.has(id)),
    open: findings.length,
  };
}

/** What an action changed is stored as a patch too, and put back if the action fails. */
async function act(
  host: Host,
  { finding, fixer, touches }: Extract<Proposal, { kind: "action" }>,
): Promise<Pick<Fixed, "changed" | "patches">> {
  const loaded = await host.load("fixers", fixer);
  if (!loaded.act) throw new Error(`${fixer} proposed an action but has no act()`);
  const originals = touches.map((file) => ({ path: file, before: readBytes(host.root, file) }));
  try {
    await loaded.act(finding, host);
  } catch (error) {
    for (const { path: file, before } of originals) {
      if (before) writeFileAtomic.sync(path.join(host.root, file), before);
      else fs.rmSync(path.join(host.root, file), { force: true });
    }
    throw error;
  }
  const versions = originals.flatMap((original) => {
    const after = readBytes(host.root, original.path);
    return after && !original.before?.equals(after) ? { ...original, after } : [];
  });
  const patch = await storePatch(host, versions);
  return { changed: versions.map((each) => each.path), patches: patch ? [patch.file] : [] };
}
