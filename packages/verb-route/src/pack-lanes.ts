import path from "node:path";
import type { Lane, Tap } from "@bundlebox/core";
import { policyAt } from "@bundlebox/lib-bound";
import { lanePrompt, overheadOf } from "@bundlebox/lib-brief";
import { openTree } from "@bundlebox/lib-git";
import { lanesFolder, policySection } from "@bundlebox/lib-lane";
import { inferProject, inRunningOrder } from "@bundlebox/lib-project";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { count } from "@bundlebox/lib-text";
import { assignWaves, packUnits, sharesFile } from "./packing.ts";

/** Answers the `route` hook. Each lane's checks are fixed here, from the base commit, before any agent starts. */
export default (async (lanes, { runId, base, units, maxParallel }, host) => {
  const { budget, git, kernel } = host.config;
  const project = await inferProject(await openTree(host, base), host);
  const rules = policySection(await policyAt(host, base));
  const packs = packUnits(units, {
    overhead: overheadOf(host.config),
    minTokens: budget.min_tokens,
    maxTokens: budget.max_tokens,
  });
  const waves = assignWaves(packs, maxParallel);
  const idOf = (at: number): string => `${runId}-L${lanes.length + at + 1}`;

  const packed = packs.map((pack, at): Lane => {
    const [first, ...others] = pack.units;
    const checks = inRunningOrder([
      ...project.checks,
      ...pack.units.flatMap((unit) => unit.checks).map((step) => ({ ...step, role: "check" as const })),
    ]);
    return {
      id: idOf(at),
      title: `${first?.title}${others.length > 0 ? `, and ${count(others.length, "more unit")}` : ""}`,
      branch: git.branch_prefix + idOf(at),
      worktree: path.join(lanesFolder(host), idOf(at)),
      base,
      wave: waves[at] ?? 1,
      units: pack.units,
      files: [...pack.files],
      conflictsWith: packs.flatMap((other, otherAt) =>
        other !== pack && sharesFile(pack, other) ? idOf(otherAt) : [],
      ),
      projected: pack.projected,
      prompt:
        lanePrompt(
          pack.units,
          checks.map((check) => ({ ...check, command: maskSecrets(check.command) })),
        ) + rules,
      install: project.install,
      seed: kernel.seed,
      checks,
    };
  });
  return [...lanes, ...packed];
}) satisfies Tap<"route">;
