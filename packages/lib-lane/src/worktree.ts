// Between commands a lane's worktree is detached, so that its branch is free for the user to check out.
import fs from "node:fs";
import path from "node:path";
import { type Environment, type Lane, UserError } from "@bundlebox/core";
import {
  commitTree,
  git,
  gitList,
  isAncestor,
  listWorktrees,
  type Repo,
  resolveCommit,
  tryGit,
} from "@bundlebox/lib-git";
import { maskSecrets } from "@bundlebox/lib-secrets";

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
async function relink(repo: Repo, lane: LanePlace): Promise<void> {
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

async function refuseIfHeld(repo: Repo, lane: LanePlace): Promise<void> {
  const holder = (await listWorktrees(repo)).find(
    ({ folder, branch }) => branch === lane.branch && folder !== lane.worktree,
  );
  if (holder) {
    throw new UserError(
      `${lane.branch} is checked out in ${holder.folder}, so the lane cannot add to it.`,
      "Switch to another branch there first.",
    );
  }
}

/** Checks the branch out in the worktree, carrying loose edits along. */
export async function holdBranch(repo: Repo, lane: LanePlace): Promise<void> {
  await refuseIfHeld(repo, lane);
  await git(inLane(lane, repo.env), ["switch", "--quiet", lane.branch]);
}

/** True when someone has committed in the detached worktree, on top of the branch. */
async function isAheadOfBranch(repo: Repo, lane: LanePlace): Promise<boolean> {
  const [tip, head] = [await branchTip(repo, lane), await resolveCommit(inLane(lane, repo.env), "HEAD")];
  return tip !== undefined && head !== undefined && head !== tip && isAncestor(repo, tip, head);
}

/** True when the worktree holds commits of someone's that no branch has. The crossed commits of a trial are nobody's. */
export async function hasStrayCommits(repo: Repo, lane: LanePlace): Promise<boolean> {
  const stray = await git(inLane(lane, repo.env), [
    "log",
    "--no-show-signature",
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

/** Brings what the user did in the worktree since the last command onto the branch. */
export async function saveUsersEdits(repo: Repo, lane: LanePlace): Promise<void> {
  if (await isAheadOfBranch(repo, lane)) await refuseIfHeld(repo, lane);
  else if (await hasStrayCommits(repo, lane)) {
    throw new UserError(
      `${lane.worktree} has commits that are not on ${lane.branch}, which has others.`,
      "Merge or rebase them there, then run this again.",
    );
  } else if ((await looseFiles(inLane(lane, repo.env))).length > 0) await holdBranch(repo, lane);
  else return;
  await saveWork(repo, lane);
}

export async function releaseBranch(repo: Repo, lane: LanePlace): Promise<void> {
  if (!fs.existsSync(lane.worktree) || (await hasStrayCommits(repo, lane))) return;
  await tryGit(inLane(lane, repo.env), ["switch", "--quiet", "--detach", `refs/heads/${lane.branch}`]);
}

/** Lists what installs, builds and test runs left behind. It lives in git's own folder, out of the agent's way. */
async function leftoversFile(worktree: Repo): Promise<string> {
  const file = path.join(await git(worktree, ["rev-parse", "--absolute-git-dir"]), "bb-leftovers");
  fs.appendFileSync(file, "");
  return file;
}

export async function markLeftovers(worktree: Repo, patterns: string[]): Promise<void> {
  fs.appendFileSync(await leftoversFile(worktree), patterns.map((pattern) => `${pattern}\n`).join(""));
}

/** The .gitignore pattern for exactly one path. */
export function patternFor(file: string): string {
  return `/${file
    .replace(/\/$/, "")
    .replaceAll(/[\\*?[ ]/g, "\\$&")
    .replaceAll("\n", "?")}`;
}

/** Untracked paths that are not marked as leftovers. */
export async function listUntracked(worktree: Repo, flags: string[]): Promise<string[]> {
  return gitList(worktree, [
    "ls-files",
    "-z",
    "--others",
    `--exclude-from=${await leftoversFile(worktree)}`,
    ...flags,
  ]);
}

/** Edits and new files in the worktree that no commit holds. */
export async function looseFiles(worktree: Repo): Promise<string[]> {
  const edited = await gitList(worktree, [
    "diff",
    "-z",
    "--name-only",
    "--no-ext-diff",
    "--ignore-submodules=dirty",
    "HEAD",
  ]);
  return [...edited, ...(await listUntracked(worktree, ["--exclude-standard"]))];
}

/** Submodules with uncommitted edits, which belong to another repository. */
export async function editedSubmodules(worktree: Repo): Promise<string[]> {
  if (!fs.existsSync(path.join(worktree.root, ".gitmodules"))) return [];
  const rows = await gitList(worktree, [
    "status",
    "--porcelain=v2",
    "-z",
    "--no-renames",
    "--ignore-submodules=none",
  ]);
  return rows.flatMap((row) => /^1 .. S.(?:M.|.U)(?: \S+){5} (.+)$/s.exec(row)?.[1] ?? []);
}

/** Commits whatever is in the worktree to the lane's branch, wherever the agent left HEAD. Returns the branch's tip. */
export async function saveWork(repo: Repo, lane: LanePlace): Promise<string> {
  const worktree = inLane(lane, repo.env);
  await relink(repo, lane);
  // A killed git leaves its lock, and a flag that hides a file from git would hide its edits from the commit.
  fs.rmSync(path.join(await git(worktree, ["rev-parse", "--absolute-git-dir"]), "index.lock"), {
    force: true,
  });
  const hidden = (await gitList(worktree, ["ls-files", "-z", "-v"]))
    .filter((row) => /^[a-zS] /.test(row))
    .map((row) => row.slice(2));
  const input = hidden
    .filter((file) => fs.existsSync(path.join(lane.worktree, file)))
    .map((file) => `${file}\0`)
    .join("");
  for (const flag of input ? ["--no-assume-unchanged", "--no-skip-worktree"] : [])
    await git(worktree, ["update-index", flag, "-z", "--stdin"], { input });

  await git(worktree, ["add", "--update"]);
  const added = (await listUntracked(worktree, ["--exclude-standard"])).filter((file) => !file.endsWith("/"));
  await git(worktree, ["update-index", "--add", "--replace", "-z", "--stdin"], {
    input: added.map((file) => `${file}\0`).join(""),
  });
  const tree = await git(worktree, ["write-tree"]);

  let parent = lane.base;
  for (const candidate of [await branchTip(repo, lane), await resolveCommit(worktree, "HEAD")]) {
    if (candidate && (await isAncestor(repo, parent, candidate))) parent = candidate;
  }
  const isUnchanged = tree === (await git(repo, ["rev-parse", `${parent}^{tree}`]));
  const tip = isUnchanged
    ? parent
    : await commitTree(repo, tree, parent, `${maskSecrets(lane.title)}\n\nLane: ${lane.id}\n`);
  await git(repo, ["update-ref", "-m", "bundlebox: save the lane's work", `refs/heads/${lane.branch}`, tip]);
  await git(worktree, ["update-ref", "--no-deref", "HEAD", tip]);
  await tryGit(worktree, ["reset", "--quiet"]);
  return tip;
}
