// Between commands a lane's worktree is detached, so that its branch is free for the user to check out.
import fs from "node:fs";
import path from "node:path";
import { type Environment, type Lane, UserError } from "@bundlebox/core";
import { git, listWorktrees, type Repo, resolveCommit, tryGit } from "@bundlebox/lib-git";

export type LanePlace = Pick<Lane, "id" | "title" | "branch" | "worktree" | "base">;

/** Opens the message of a commit that is made only to be checked. */
export const TRIAL_PREFIX = "bundlebox trial: ";

export function inLane(lane: LanePlace, env: Environment): Repo {
  // Should the worktree lose its link to git, git must not climb to some other repository.
  return { root: lane.worktree, env: { ...env, GIT_CEILING_DIRECTORIES: path.dirname(lane.worktree) } };
}

export function branchTip(repo: Repo, lane: LanePlace): Promise<string | undefined> {
  return resolveCommit(repo, `refs/heads/${lane.branch}`);
}

/** Asks git, not the ledger, so that a stale or forged record cannot point us at some other folder. */
export async function hasWorktree(repo: Repo, lane: LanePlace): Promise<boolean> {
  const [, ...linked] = await listWorktrees(repo);
  const isListed = linked.some(({ folder }) => folder === lane.worktree);
  return isListed && path.basename(lane.worktree) === lane.id && fs.existsSync(lane.worktree);
}

/** Restores the worktree's `.git` file if the agent removed it, or put a repository of its own there. */
export async function relink(repo: Repo, lane: LanePlace): Promise<void> {
  const link = path.join(lane.worktree, ".git");
  if (fs.lstatSync(link, { throwIfNoEntry: false })?.isFile()) return;
  fs.rmSync(link, { recursive: true, force: true });
  await tryGit(repo, ["worktree", "repair"]);
}

/** Makes the branch and the worktree, or whichever of them has gone missing. */
export async function ensureWorktree(repo: Repo, lane: LanePlace): Promise<void> {
  if (!(await branchTip(repo, lane))) await git(repo, ["branch", "--no-track", "--", lane.branch, lane.base]);
  if (await hasWorktree(repo, lane)) return relink(repo, lane);
  try {
    fs.mkdirSync(path.dirname(lane.worktree), { recursive: true });
  } catch (cause) {
    throw new UserError(
      `The folder ${path.dirname(lane.worktree)} cannot be created.`,
      "Set lanes.dir to a folder that you can write to.",
      { cause },
    );
  }
  // Twice forced, it takes over git's record of a worktree whose folder was deleted, and no other.
  const add = [
    "worktree",
    "add",
    "--quiet",
    "--detach",
    "--force",
    "--force",
    lane.worktree,
    `refs/heads/${lane.branch}`,
  ];
  // Lanes start together, and git can trip over another's half-written record.
  if (!(await tryGit(repo, add)).ok) await git(repo, add);
}

export async function removeWorktree(repo: Repo, lane: LanePlace): Promise<void> {
  if ((await listWorktrees(repo)).slice(1).some(({ folder }) => folder === lane.worktree)) {
    await git(repo, ["worktree", "remove", "--force", lane.worktree]);
  }
  try {
    fs.rmdirSync(path.dirname(lane.worktree));
  } catch {
    // Other lanes are still in it.
  }
}

/** The other checkout that has the lane's branch checked out. */
export async function holderOf(repo: Repo, lane: LanePlace): Promise<string | undefined> {
  const worktrees = await listWorktrees(repo);
  return worktrees.find(({ folder, branch }) => branch === lane.branch && folder !== lane.worktree)?.folder;
}

export async function refuseIfHeld(repo: Repo, lane: LanePlace): Promise<void> {
  const holder = await holderOf(repo, lane);
  if (holder) {
    throw new UserError(
      `${lane.branch} is checked out in ${holder}, so the lane cannot add to it.`,
      "Switch to another branch there first.",
    );
  }
}

/** Checks the branch out in the worktree, carrying loose edits along. */
export async function holdBranch(repo: Repo, lane: LanePlace): Promise<void> {
  await refuseIfHeld(repo, lane);
  await git(inLane(lane, repo.env), ["switch", "--quiet", lane.branch]);
}

/** True when the worktree holds commits of someone's that no branch has. The crossed commits of a trial are nobody's. */
export async function hasStrayCommits(repo: Repo, lane: LanePlace): Promise<boolean> {
  const stray = await git(inLane(lane, repo.env), [
    "log",
    "--format=%s",
    "HEAD",
    "--not",
    lane.base,
    "--branches",
    "--tags",
    "--remotes",
  ]);
  return stray.split("\n").some((subject) => subject !== "" && !subject.startsWith(TRIAL_PREFIX));
}

export async function releaseBranch(repo: Repo, lane: LanePlace): Promise<void> {
  if (!fs.existsSync(lane.worktree) || (await hasStrayCommits(repo, lane))) return;
  await tryGit(inLane(lane, repo.env), ["switch", "--quiet", "--detach", `refs/heads/${lane.branch}`]);
}
