import { type Repo, tryGit } from "@bundlebox/lib-git";

export interface Branch {
  name: string;
  upstream: string | undefined;
  ahead: number;
  behind: number;
}

const TRUNK = /^(?:main|master|trunk|develop|release)$/;

/** "" where git fails, as it does before the first commit. */
export async function ask(repo: Repo, ...args: string[]): Promise<string> {
  return (await tryGit(repo, args)).stdout.toString().trimEnd();
}

/** As of the last fetch. Undefined on a detached HEAD. */
export async function currentBranch(repo: Repo): Promise<Branch | undefined> {
  const ref = await ask(repo, "symbolic-ref", "--quiet", "HEAD");
  const format = "--format=%(refname:short)%00%(upstream:short)%00%(upstream:track)";
  const [name, upstream, track = ""] = ref ? (await ask(repo, "for-each-ref", format, ref)).split("\0") : [];
  const countOf = (word: string): number => Number(new RegExp(`${word} (\\d+)`).exec(track)?.[1] ?? 0);
  return name
    ? {
        name,
        upstream: (track !== "[gone]" && upstream) || undefined,
        ahead: countOf("ahead"),
        behind: countOf("behind"),
      }
    : undefined;
}

export function canFastForward({ name, ahead }: Branch, changedFiles: number): string | true {
  if (!TRUNK.test(name)) return `${name} is not a trunk, so how to update it is your choice`;
  if (ahead > 0) return `${name} has commits of its own`;
  return changedFiles === 0 || "the checkout has uncommitted changes";
}

/** Worktrees that git still lists though their folders are gone. */
export async function deadWorktrees(
  repo: Repo,
): Promise<{ folder: string; detachedAt: string | undefined }[]> {
  const blocks = (await ask(repo, "worktree", "list", "--porcelain")).split("\n\n");
  return blocks
    .filter((block) => /^prunable\b/m.test(block))
    .map((block) => ({
      folder: /^worktree (.+)$/m.exec(block)?.[1] ?? "",
      detachedAt: /^detached$/m.test(block) ? /^HEAD (\w+)$/m.exec(block)?.[1] : undefined,
    }));
}

/** A detached worktree may be all that keeps its commits. */
export async function holdsLoneCommits(repo: Repo, commit: string | undefined): Promise<boolean> {
  return commit !== undefined && (await ask(repo, "for-each-ref", "--count=1", "--contains", commit)) === "";
}
