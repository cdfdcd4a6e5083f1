// Commits from a copy of the index, so that whatever else the user has staged stays staged and out of the commit,
// and a hook that refuses leaves everything as it was.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { git, gitList, type GitOptions, type Repo, resolveCommit, tryGit } from "@bundlebox/lib-git";
import { maskSecrets } from "@bundlebox/lib-secrets";

export interface Selection {
  message: string;
  files: string[];
  /** Those of `files` that the user has stopped tracking, and keeps on disk. */
  untracked: string[];
  leftOut: string[];
}

export interface Committed {
  commit: string | null;
  failure?: string;
  /** What a hook of the user's put into the commit from outside the scope. */
  addedByHooks: string[];
}

/** A commit of some files would conclude it without the rest. */
export async function isMidMerge(repo: Repo): Promise<boolean> {
  for (const name of ["MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD"])
    if (await resolveCommit(repo, name)) return true;
  return (await gitList(repo, ["ls-files", "-z", "--unmerged"])).length > 0;
}

export async function commitOnly(
  repo: Repo,
  { message, files, untracked, leftOut }: Selection,
): Promise<Committed> {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "bb-index-"));
  const env = { GIT_INDEX_FILE: path.join(scratch, "index") };
  try {
    const index = path.resolve(repo.root, await git(repo, ["rev-parse", "--git-path", "index"]));
    if (fs.existsSync(index)) fs.cpSync(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
    await resetToHead(repo, leftOut, env);
    const input = files.flatMap((file) => (untracked.includes(file) ? [] : `${file}\0`)).join("");
    await git(repo, ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { env, input });
    const { ok, stdout, stderr } = await tryGit(repo, ["commit", "--quiet", `--message=${message}`], {
      env,
      hooks: true,
    });
    if (!ok) {
      const failure =
        maskSecrets(`${stdout.toString()}${stderr}`.trim()) || "A hook refused it, and printed nothing.";
      return { commit: null, failure, addedByHooks: [] };
    }
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
  const held = await gitList(repo, [
    "diff-tree",
    "-r",
    "-z",
    "--root",
    "--no-commit-id",
    "--name-only",
    "HEAD",
  ]);
  await resetToHead(repo, [...files, ...held]);
  const planned = new Set(files);
  return {
    commit: await git(repo, ["rev-parse", "HEAD"]),
    addedByHooks: held.filter((file) => !planned.has(file)),
  };
}

async function resetToHead(repo: Repo, paths: string[], env?: GitOptions["env"]): Promise<void> {
  if (paths.length === 0) return;
  const input = [...new Set(paths)].map((file) => `:(literal)${file}\0`).join("");
  await git(repo, ["reset", "--quiet", "--pathspec-from-file=-", "--pathspec-file-nul"], { env, input });
}
