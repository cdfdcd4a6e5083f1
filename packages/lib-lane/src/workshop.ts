// A lane's worktree, able to become any commit as a fresh clone would have it: only that commit's
// files, dependencies installed from its manifests, and nothing built from other code.
import fs from "node:fs";
import path from "node:path";
import type { Check, CheckRun, Host, Lane, LaneJob, Step } from "@bundlebox/core";
import { type Place, runCheck, runStep } from "@bundlebox/lib-checks";
import { git, gitList, listFiles, listTree, openTree, type Repo } from "@bundlebox/lib-git";
import { describeStep, inferProject, isManifest } from "@bundlebox/lib-project";
import { maskData } from "@bundlebox/lib-secrets";
import getPort from "get-port";
import { copyInto } from "./copy.ts";
import { laneEnvironment } from "./environment.ts";
import { copySeed, fingerprint, secretValues } from "./installed.ts";
import { listUntracked, markLeftovers, patternFor } from "./leftovers.ts";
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

/** A `prepare` script builds while it installs. What it built is as stale as any other output. */
const BUILD_OUTPUT = /(?:^|\/)(?:dist|build|out|lib|esm|cjs)\/$|\.tsbuildinfo$/;

const PACKAGES =
  /(?:^|\/)(?:node_modules|\.venv|__pycache__|\.yarn\/.*|[^/]+\.egg-info|\.pnp\.\w+|[^/]*lock[^/]*)\/?$/i;

export async function openWorkshop(
  host: Host,
  job: Pick<LaneJob, "lane" | "runId" | "root" | "tag">,
  progress: (text: string) => void,
): Promise<Workshop> {
  const { lane } = job;
  const worktree: Repo = inLane(lane, host.env);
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

  let installed: { key: string; paths: string[]; onlyFor?: string } | undefined;
  const untracked = (): Promise<string[]> => gitList(worktree, ["ls-files", "-z", "--others", "--directory"]);
  const becomeCommit = async (commit: string, keep: string[]): Promise<void> => {
    await git(worktree, ["checkout", "--quiet", "--force", "--detach", commit]);
    const kept = [...project.buildCaches, ...keep.map(patternFor)];
    await git(worktree, ["clean", "-ffdxq", ...kept.flatMap((pattern) => ["--exclude", pattern])]);
  };

  const setUp = async (commit: string, label: string): Promise<CheckRun | undefined> => {
    const key = await installKey(host, commit);
    if (installed?.key !== key || (installed.onlyFor ?? commit) !== commit) installed = undefined;
    await becomeCommit(commit, installed?.paths ?? []);
    if (installed) return undefined;

    copySeed(job.root, lane.worktree, lane.seed);
    const seeded = await untracked();
    for (const step of await installSteps(host, lane, commit)) {
      progress(`installing for ${label}: ${describeStep(step)}`);
      const run = await runStep(step, place);
      if (run.outcome !== "passed") return { ...run, check: { ...step, role: "install" }, tests: null };
    }
    const [stray] = await project.strayPackages(lane.worktree, env);
    if (stray) {
      const output = `${stray.name} would be loaded from ${stray.location}, outside the lane, so the checks would judge other code.`;
      return {
        check: { role: "install", command: `resolving ${stray.name}`, cwd: "." },
        outcome: "failed",
        exitCode: null,
        tests: null,
        output,
      };
    }
    const isRebuilt = (file: string): boolean =>
      BUILD_OUTPUT.test(file) && lane.checks.some(({ role }) => role === "build");
    const isCache = (file: string): boolean => project.buildCaches.includes(patternFor(file));
    const paths = (await untracked()).filter((file) => !isRebuilt(file) && !isCache(file));
    // An install that makes more than packages has generated it from this commit's files.
    const generates =
      project.installsFromSource || paths.some((file) => !seeded.includes(file) && !PACKAGES.test(file));
    installed = { key, paths, onlyFor: generates ? commit : undefined };
    return undefined;
  };

  const markWhatWasLeft = async (): Promise<void> => {
    const files = await listUntracked(worktree, ["--exclude-standard"]);
    // A folder is listed only if a rule names it, so that the agent can still add files beside ignored ones.
    const status = await gitList(worktree, [
      "status",
      "--porcelain",
      "-z",
      "--ignored=matching",
      "--untracked-files=normal",
    ]);
    const ignored = status.flatMap((row) => (row.startsWith("!! ") ? row.slice(3) : []));
    await markLeftovers(worktree, [...files, ...ignored].map(patternFor));
  };

  const rewritten = new Map<string, string[]>();
  const editedFiles = (): Promise<string[]> =>
    gitList(worktree, ["diff", "-z", "--name-only", "--no-ext-diff", "--ignore-submodules", "HEAD"]);

  // What installs and checks wrote is not the agent's work.
  const clearUp = async (): Promise<void> => {
    await git(worktree, ["reset", "--quiet", "--hard"]);
    await markWhatWasLeft();
  };

  return {
    env,
    rewrittenAt: (commit) => rewritten.get(commit) ?? [],
    visit: (use) => use().finally(clearUp),
    asGates: (runs) =>
      runs.map((run) => ({
        ...run,
        check: project.checks.find((gate) => describeStep(gate) === describeStep(run.check)) ?? run.check,
      })),

    async check(commit, checks, label) {
      const runs: CheckRun[] = [];
      try {
        const failure = await setUp(commit, label);
        if (failure) return [failure];
        // A build may regenerate tracked files before the tests, and a linter may rewrite them afterwards.
        const lastTest = rewritten.has(commit) ? undefined : checks.findLast(isTest);
        let built: string[] = [];
        for (const check of checks) {
          progress(`checking ${label}: ${describeStep(check)}`);
          runs.push(await runCheck(check, place));
          if (lastTest && check.role === "build") built = await editedFiles();
          if (check === lastTest)
            rewritten.set(
              commit,
              (await editedFiles()).filter((file) => !built.includes(file) && !isManifest(file)),
            );
        }
        const known = secretValues(lane.worktree, [
          ...(installed?.paths ?? []),
          ...(await listFiles(worktree)),
        ]);
        return runs.map(({ check, ...result }) => ({
          check,
          ...(known.length > 0 ? maskData(result, known) : result),
        }));
      } finally {
        await clearUp();
      }
    },

    async lend(use) {
      const before = fingerprint(lane.worktree, installed?.paths ?? []);
      const result = await use();
      if (fingerprint(lane.worktree, installed?.paths ?? []) !== before) installed = undefined;
      return result;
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

async function installKey(repo: Repo, commit: string): Promise<string> {
  const deciding = (await listTree(repo, commit)).filter(
    (entry) => isManifest(entry.path) || entry.mode === "160000",
  );
  return deciding.map((entry) => `${entry.path} ${entry.id}`).join("\n");
}

/** The planned steps, unless the base needed none and this commit has brought the first dependency. */
async function installSteps(host: Host, lane: Lane, commit: string): Promise<Step[]> {
  if (lane.install.length > 0 || commit === lane.base) return lane.install;
  return (await inferProject(await openTree(host, commit), host)).install;
}
