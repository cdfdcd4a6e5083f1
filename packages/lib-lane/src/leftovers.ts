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

/** Marks all that is now untracked or ignored. */
export async function markWhatWasLeft(worktree: Repo): Promise<void> {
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
