import fs from "node:fs";
import path from "node:path";
import { git, gitList, type Repo } from "@bundlebox/lib-git";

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
