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

/** What one step changed, and the fixes that it could not make. */
interface Done extends Pick<Fixed, "changed" | "patches"> {
  failures: [Proposal, Outcome][];
}

export async function applyPlan(host: Host, plan: FixPlan): Promise<Fixed> {
  const { selection, fixes } = plan;
  // Actions go first, since a merge needs the clean checkout that it was planned on.
  const steps = [await runActions(host, fixes), await makeEdits(host, plan)];
  const failures = new Map(steps.flatMap((step) => step.failures));

  const { findings } = (await host.call("scan", { only: selection.detector })) as ScanResult;
  const remaining = new Set(findings.map(({ id }) => id));
  return {
    fixes: fixes.map((fix) => {
      const outcome = failures.get(fix);
      return outcome
        ? { finding: fix.finding, fixer: fix.fixer, kind: outcome.kind, reason: maskSecrets(outcome.reason) }
        : fix;
    }),
    changed: steps.flatMap(({ changed }) => changed),
    patches: steps.flatMap(({ patches }) => patches),
    closed: [...new Set(fixes.map(({ finding }) => finding.id))].filter((id) => !remaining.has(id)),
    open: findings.length,
  };
}

/** Several findings may ask for one action, such as renewing one lockfile. It is run once. */
async function runActions(host: Host, fixes: Proposal[]): Promise<Done> {
  const done: Done = { changed: [], patches: [], failures: [] };
  const actions = fixes.filter((fix) => fix.kind === "action");
  for (const fix of actions) {
    const askers = actions.filter(({ action }) => action === fix.action);
    if (askers[0] !== fix) continue;
    host.signal.throwIfAborted();
    try {
      const { changed, patches } = await act(host, fix);
      done.changed.push(...changed);
      done.patches.push(...patches);
    } catch (error) {
      for (const asker of askers) done.failures.push([asker, { kind: "failed", reason: messageOf(error) }]);
    }
  }
  return done;
}

async function makeEdits(host: Host, { fixes, changes }: FixPlan): Promise<Done> {
  const hasActed = fixes.some(({ kind }) => kind === "action");
  const applied: Versions[] = [];
  const failures: Done["failures"] = [];
  for (const change of changes) {
    try {
      applied.push(applyChange(host.root, change));
    } catch (error) {
      const reason = messageOf(error);
      // An action of this very plan may be what changed the file.
      const outcome: Outcome =
        hasActed && reason.includes("changed after")
          ? { kind: "declined", reason: `${reason}; run this again` }
          : { kind: "failed", reason };
      for (const fix of fixes)
        if (fix.kind === "edit" && fix.path === change.path) failures.push([fix, outcome]);
    }
  }
  const patch = await storePatch(host, applied);
  return { changed: applied.map((each) => each.path), patches: patch ? [patch.file] : [], failures };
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
