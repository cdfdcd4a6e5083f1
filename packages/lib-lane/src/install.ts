// Makes a worktree a commit, with the dependencies that its manifests name. An install is kept while it still fits.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type { CheckRun, Host, Lane, LaneJob, Step } from "@bundlebox/core";
import { type Place, runStep } from "@bundlebox/lib-checks";
import { git, gitList, listTree, openTree, type Repo } from "@bundlebox/lib-git";
import { inferProject, isManifest, type Project } from "@bundlebox/lib-project";
import { patternFor } from "./leftovers.ts";
import { copySeed } from "./seed.ts";
import { inLane } from "./worktree.ts";

export interface Installer {
  /** Returns the step that failed, if one did. */
  become(commit: string, announce: (step: Step) => void): Promise<CheckRun | undefined>;
  /** The untracked paths that the install in hand has made. */
  paths(): string[];
  /** Runs something else in the worktree, and afterwards distrusts the install if that was touched. */
  lend<Result>(use: () => Promise<Result>): Promise<Result>;
}

/** A `prepare` script builds while it installs. What it built is as stale as any other output. */
const BUILD_OUTPUT = /(?:^|\/)(?:dist|build|out|lib|esm|cjs)\/$|\.tsbuildinfo$/;

const PACKAGES =
  /(?:^|\/)(?:node_modules|\.venv|__pycache__|\.yarn\/.*|[^/]+\.egg-info|\.pnp\.\w+|[^/]*lock[^/]*)\/?$/i;

/** Tools write these inside installed packages whenever they run. */
const CACHES = /^(?:\.cache|\.vite.*|\.tmp|__pycache__|.*\.tsbuildinfo)$/;

export function openInstaller(
  host: Host,
  { lane, root }: Pick<LaneJob, "lane" | "root">,
  project: Project,
  place: Place,
): Installer {
  const worktree = inLane(lane, host.env);
  let installed: { key: string; paths: string[]; onlyFor?: string } | undefined;
  const paths = (): string[] => installed?.paths ?? [];
  const untracked = (): Promise<string[]> => gitList(worktree, ["ls-files", "-z", "--others", "--directory"]);
  const isRebuilt = (file: string): boolean =>
    BUILD_OUTPUT.test(file) && lane.checks.some(({ role }) => role === "build");
  const isCache = (file: string): boolean => project.buildCaches.includes(patternFor(file));

  return {
    paths,

    async become(commit, announce) {
      const key = await installKey(host, commit);
      if (installed?.key !== key || (installed.onlyFor ?? commit) !== commit) installed = undefined;
      await checkOutClean(worktree, commit, [...project.buildCaches, ...paths().map(patternFor)]);
      if (installed) return undefined;

      copySeed(root, lane.worktree, lane.seed);
      const seeded = await untracked();
      for (const step of await installSteps(host, lane, commit)) {
        announce(step);
        const run = await runStep(step, place);
        if (run.outcome !== "passed") return { ...run, check: { ...step, role: "install" }, tests: null };
      }
      const [stray] = await project.strayPackages(lane.worktree, place.env);
      if (stray) return strayFailure(stray);

      const made = (await untracked()).filter((file) => !isRebuilt(file) && !isCache(file));
      // An install that makes more than packages has generated it from this commit's files.
      const generates =
        project.installsFromSource || made.some((file) => !seeded.includes(file) && !PACKAGES.test(file));
      installed = { key, paths: made, onlyFor: generates ? commit : undefined };
      return undefined;
    },

    async lend(use) {
      const before = fingerprint(lane.worktree, paths());
      const result = await use();
      if (fingerprint(lane.worktree, paths()) !== before) installed = undefined;
      return result;
    },
  };
}

async function checkOutClean(worktree: Repo, commit: string, keptPatterns: string[]): Promise<void> {
  await git(worktree, ["checkout", "--quiet", "--force", "--detach", commit]);
  await git(worktree, ["clean", "-ffdxq", ...keptPatterns.flatMap((pattern) => ["--exclude", pattern])]);
}

function strayFailure({ name, location }: { name: string; location: string }): CheckRun {
  return {
    check: { role: "install", command: `resolving ${name}`, cwd: "." },
    outcome: "failed",
    exitCode: null,
    tests: null,
    output: `${name} would be loaded from ${location}, outside the lane, so the checks would judge other code.`,
  };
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

/** Changes when anything under these paths is edited, added or removed. */
function fingerprint(root: string, paths: string[]): string {
  const hash = createHash("sha1");
  const visit = (file: string): void => {
    const stats = fs.lstatSync(file, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) hash.update(`${file}\0${stats?.size}\0${stats?.mtimeMs}\0`);
    else for (const name of fs.readdirSync(file)) if (!CACHES.test(name)) visit(path.join(file, name));
  };
  for (const file of paths) visit(path.join(root, file));
  return hash.digest("hex");
}
