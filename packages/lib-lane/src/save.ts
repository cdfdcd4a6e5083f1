import fs from "node:fs";
import path from "node:path";
import { UserError } from "@bundlebox/core";
import { commitTree, git, gitList, isAncestor, type Repo, resolveCommit, tryGit } from "@bundlebox/lib-git";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { listUntracked } from "./leftovers.ts";
import {
  branchTip,
  hasStrayCommits,
  holdBranch,
  inLane,
  type LanePlace,
  refuseIfHeld,
  relink,
} from "./worktree.ts";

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

/** True when someone has committed in the detached worktree, on top of the branch. */
async function isAheadOfBranch(repo: Repo, lane: LanePlace): Promise<boolean> {
  const [tip, head] = [await branchTip(repo, lane), await resolveCommit(inLane(lane, repo.env), "HEAD")];
  return tip !== undefined && head !== undefined && head !== tip && isAncestor(repo, tip, head);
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
