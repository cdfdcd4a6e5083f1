import { type Host, UserError } from "@bundlebox/core";
import { git, type Repo, resolveCommit, tryGit } from "@bundlebox/lib-git";
import { findLane, type LaneRecord, reconcile, refuseIfRunning } from "@bundlebox/lib-lane";
import picomatch from "picomatch";

export const BRANCH_INPUT = {
  lane: { type: "string", summary: "A lane, whose branch to use instead of the current one" },
  branch: { type: "string", summary: "A local branch to use instead of the current one" },
} as const;

export interface Branch {
  branch: string;
  head: string;
  lane?: LaneRecord;
}

/** What git printed, or undefined if it failed or printed nothing. */
export async function gitAnswer(repo: Repo, args: string[]): Promise<string | undefined> {
  const { ok, stdout } = await tryGit(repo, args);
  return (ok && stdout.toString().trim()) || undefined;
}

export async function currentBranch(repo: Repo): Promise<string | undefined> {
  return (await git(repo, ["branch", "--show-current"])) || undefined;
}

export async function chooseBranch(host: Host, named: { lane?: string; branch?: string }): Promise<Branch> {
  if (named.lane !== undefined && named.branch !== undefined)
    throw new UserError("Both --lane and --branch were given.", "Give one of them.");
  let lane: LaneRecord | undefined;
  if (named.lane !== undefined) {
    await reconcile(host);
    lane = findLane(host, named.lane);
    refuseIfRunning(lane);
  }
  const branch = lane?.branch ?? named.branch ?? (await currentBranch(host));
  if (!branch) throw new UserError("No branch is checked out.", "Switch to one, or give --lane or --branch.");
  const isName = (await tryGit(host, ["check-ref-format", `refs/heads/${branch}`])).ok;
  const head = isName && (await resolveCommit(host, `refs/heads/${branch}`));
  if (!head)
    throw new UserError(`There is no branch ${branch} with a commit.`, 'List them with "git branch".');
  return { branch, head, lane };
}

/** The remote that git itself would push the branch to. */
export async function remoteFor(repo: Repo, branch: string | undefined): Promise<string | undefined> {
  const remotes = (await git(repo, ["remote"])).split("\n").filter(Boolean);
  for (const key of [`branch.${branch}.pushRemote`, "remote.pushDefault", `branch.${branch}.remote`]) {
    const name = await gitAnswer(repo, ["config", "--get", key]);
    if (name && remotes.includes(name)) return name;
  }
  return remotes.length === 1 ? remotes[0] : remotes.find((name) => name === "origin");
}

export function noRemote(): UserError {
  return new UserError("There is no remote to push to.", 'Add one with "git remote add origin URL".');
}

/** Listed in git.protected, or the remote's default branch. */
export async function isProtected(host: Host, branch: string, remote: string | undefined): Promise<boolean> {
  const patterns = host.config.git.protected.filter(Boolean);
  if (patterns.length > 0 && picomatch.isMatch(branch, patterns, { nocase: true, dot: true })) return true;
  const usual = await gitAnswer(host, ["symbolic-ref", "--quiet", `refs/remotes/${remote}/HEAD`]);
  return usual === `refs/remotes/${remote}/${branch}`;
}

/** The commits that no remote is known to have. */
export async function unpushedCommits(repo: Repo, head: string): Promise<string[]> {
  return (await git(repo, ["rev-list", head, "--not", "--remotes"])).split("\n").filter(Boolean);
}
