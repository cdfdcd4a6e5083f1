import fs from "node:fs";
import path from "node:path";
import { type Host, messageOf, type ScanResult } from "@bundlebox/core";
import { applyChange, type Proposal, readBytes, storePatch } from "@bundlebox/lib-fix";
import { maskSecrets } from "@bundlebox/lib-secrets";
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

export async function applyPlan(host: Host, { selection, fixes, changes, patch }: FixPlan): Promise<Fixed> {
  const failures = new Map<Proposal, string>();
  const changed: string[] = [];
  const patches = patch ? [patch.file] : [];
  for (const change of changes) {
    try {
      applyChange(host.root, change);
      changed.push(change.path);
    } catch (error) {
      for (const fix of fixes)
        if (fix.kind === "edit" && fix.path === change.path) failures.set(fix, messageOf(error));
    }
  }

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
    if (failure !== undefined) failures.set(fix, failure);
  }

  const { findings } = (await host.call("scan", { only: selection.detector })) as ScanResult;
  const remaining = new Set(findings.map(({ id }) => id));
  return {
    fixes: fixes.map((fix) => {
      const reason = failures.get(fix);
      return reason === undefined
        ? fix
        : { finding: fix.finding, fixer: fix.fixer, kind: "failed", reason: maskSecrets(reason) };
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
      if (before) fs.writeFileSync(path.join(host.root, file), before);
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
