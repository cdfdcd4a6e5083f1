// Changes to worktrees and refs of our own. None touches the user's checkout or index.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { git, type Repo, tryGit } from "./git.ts";

export interface Worktree {
  folder: string;
  branch: string | undefined;
}

export async function listWorktrees(repo: Repo): Promise<Worktree[]> {
  const blocks = (await git(repo, ["worktree", "list", "--porcelain"])).split("\n\n");
  return blocks.map((block) => ({
    folder: path.resolve(/^worktree (.+)$/m.exec(block)?.[1] ?? ""),
    branch: /^branch refs\/heads\/(.+)$/m.exec(block)?.[1],
  }));
}

/** Options that let git commit where the user has set no name and address. */
export async function fallbackIdentity(repo: Repo): Promise<string[]> {
  const { ok } = await tryGit(repo, ["-c", "user.useConfigOnly=true", "var", "GIT_COMMITTER_IDENT"]);
  return ok ? [] : ["-c", "user.name=bundlebox", "-c", "user.email=bundlebox@localhost"];
}

/** Makes a commit without moving any branch or running any hook. */
export async function commitTree(repo: Repo, tree: string, parent: string, message: string): Promise<string> {
  const identity = await fallbackIdentity(repo);
  return git(repo, [...identity, "commit-tree", "--no-gpg-sign", tree, "-p", parent], { input: message });
}

/** A file's new content: an existing blob, new text, or nothing to remove it. */
export type Replacement = { path: string } & (
  | { mode: string; id: string }
  | { mode: string; text: string }
  | { mode?: never }
);

/** Commits the tree of `source`, with some files replaced, on top of `parent`. The commit belongs to no branch. */
export async function commitWith(
  repo: Repo,
  { source, parent, message }: { source: string; parent: string; message: string },
  replacements: Replacement[],
): Promise<string> {
  if (replacements.length === 0) return source;
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "bb-index-"));
  const env = { GIT_INDEX_FILE: path.join(scratch, "index") };
  try {
    let input = "";
    for (const file of replacements) {
      if (!file.mode) input += `0 ${"0".repeat(parent.length)}\t${file.path}\0`;
      else {
        const id =
          "id" in file ? file.id : await git(repo, ["hash-object", "-w", "--stdin"], { input: file.text });
        input += `${file.mode} ${id}\t${file.path}\0`;
      }
    }
    await git(repo, ["read-tree", source], { env });
    await git(repo, ["update-index", "-z", "--index-info"], { env, input });
    return await commitTree(repo, await git(repo, ["write-tree"], { env }), parent, message);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}
