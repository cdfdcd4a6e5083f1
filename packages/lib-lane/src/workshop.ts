// A lane's worktree, able to become any commit as a fresh clone would have it: only that commit's
// files, dependencies installed from its manifests, and nothing built from other code.
import fs from "node:fs";
import path from "node:path";
import type { Check, CheckRun, Host, LaneJob } from "@bundlebox/core";
import { type Place, runCheck } from "@bundlebox/lib-checks";
import { git, gitList, listFiles, openTree, readCheckoutFile, type Repo } from "@bundlebox/lib-git";
import { describeStep, inferProject, isManifest } from "@bundlebox/lib-project";
import { findSecrets, isSecretFile, maskData } from "@bundlebox/lib-secrets";
import getPort from "get-port";
import { copyInto } from "./copy.ts";
import { laneEnvironment } from "./environment.ts";
import { openInstaller } from "./install.ts";
import { listUntracked, markLeftovers, markWhatWasLeft } from "./leftovers.ts";
import { inLane } from "./worktree.ts";

export interface Workshop {
  /** What every process in the lane gets. */
  env: Record<string, string>;
  /** Becomes the commit and runs the checks. If it cannot be set up, that is the one result. */
  check(commit: string, checks: Check[], label: string): Promise<CheckRun[]>;
  /** The tracked files that changed while a commit's tests and `--check`s first ran. */
  rewrittenAt(commit: string): string[];
  /** Runs other tools on the commit that was checked last, and clears up after them. */
  visit<Result>(use: () => Promise<Result>): Promise<Result>;
  /** Gives a `--check` that is also one of the project's gates its role as that gate. */
  asGates(runs: CheckRun[]): CheckRun[];
  /** Runs the agent's turn, and afterwards distrusts the install if that was touched. */
  lend<Result>(use: () => Promise<Result>): Promise<Result>;
  /** Moves ignored files that no install or build made out of the worktree. Returns their paths. */
  setAsideIgnored(): Promise<string[]>;
}

export async function openWorkshop(
  host: Host,
  job: Pick<LaneJob, "lane" | "runId" | "root" | "tag">,
  progress: (text: string) => void,
): Promise<Workshop> {
  const { lane } = job;
  const worktree = inLane(lane, host.env);
  const project = await inferProject(await openTree(host, lane.base), host);
  const allowed = laneEnvironment(host, job, await getPort());
  const env = { ...allowed, ...project.environment(lane.worktree, allowed) };
  const place: Place = {
    root: lane.worktree,
    env,
    timeoutSeconds: host.config.kernel.gate_timeout,
    signal: host.signal,
  };
  await markLeftovers(worktree, project.litter);

  const installer = openInstaller(host, job, project, place);
  const rewritten = new Map<string, string[]>();

  const runChecks = async (commit: string, checks: Check[], label: string): Promise<CheckRun[]> => {
    const runs: CheckRun[] = [];
    // A build may regenerate tracked files before the tests, and a linter may rewrite them afterwards.
    const lastTest = rewritten.has(commit) ? undefined : checks.findLast(isTest);
    let built: string[] = [];
    for (const check of checks) {
      progress(`checking ${label}: ${describeStep(check)}`);
      runs.push(await runCheck(check, place));
      if (lastTest && check.role === "build") built = await editedFiles(worktree);
      if (check !== lastTest) continue;
      const edited = (await editedFiles(worktree)).filter(
        (file) => !built.includes(file) && !isManifest(file),
      );
      rewritten.set(commit, edited);
    }
    return runs;
  };

  // What installs and checks wrote is not the agent's work.
  const clearUp = async (): Promise<void> => {
    await git(worktree, ["reset", "--quiet", "--hard"]);
    await markWhatWasLeft(worktree);
  };

  return {
    env,
    rewrittenAt: (commit) => rewritten.get(commit) ?? [],
    lend: installer.lend,
    visit: (use) => use().finally(clearUp),
    asGates: (runs) =>
      runs.map((run) => ({
        ...run,
        check: project.checks.find((gate) => describeStep(gate) === describeStep(run.check)) ?? run.check,
      })),

    async check(commit, checks, label) {
      try {
        const failure = await installer.become(commit, (step) =>
          progress(`installing for ${label}: ${describeStep(step)}`),
        );
        if (failure) return [failure];
        const runs = await runChecks(commit, checks, label);
        const known = secretValues(lane.worktree, [...installer.paths(), ...(await listFiles(worktree))]);
        return known.length > 0
          ? runs.map(({ check, ...result }) => ({ check, ...maskData(result, known) }))
          : runs;
      } finally {
        await clearUp();
      }
    },

    async setAsideIgnored() {
      const paths = await listUntracked(worktree, ["--directory", "--no-empty-directory"]);
      for (const file of paths) {
        const target = path.join(host.stateFolder("runs", job.runId, `${lane.id}.ignored`), file);
        copyInto(path.join(lane.worktree, file), target, "replace");
        fs.rmSync(path.join(lane.worktree, file), { recursive: true });
      }
      return paths;
    },
  };
}

function isTest({ role }: Check): boolean {
  return role === "test" || role === "check";
}

function editedFiles(worktree: Repo): Promise<string[]> {
  return gitList(worktree, ["diff", "-z", "--name-only", "--no-ext-diff", "--ignore-submodules", "HEAD"]);
}

/** The credentials in the lane's secret files. A failing test may print one with nothing around it to show what it is. */
function secretValues(worktree: string, paths: string[]): string[] {
  return paths.filter(isSecretFile).flatMap((file) => {
    const text = readCheckoutFile(worktree, file) ?? "";
    return findSecrets(text, file).map(({ start, end }) => text.slice(start, end).trim());
  });
}
