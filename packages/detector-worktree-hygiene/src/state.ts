import fs from "node:fs";
import path from "node:path";
import { type Repo, tryGit } from "@bundlebox/lib-git";

export interface Branch {
  name: string;
  upstream: string | undefined;
  ahead: number;
  behind: number;
}

interface DeadWorktree {
  folder: string;
  detachedAt: string | undefined;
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
export async function deadWorktrees(repo: Repo): Promise<DeadWorktree[]> {
  const blocks = (await ask(repo, "worktree", "list", "--porcelain")).split("\n\n");
  return blocks
    .filter((block) => /^prunable\b/m.test(block))
    .map((block) => ({
      folder: /^worktree (.+)$/m.exec(block)?.[1] ?? "",
      detachedAt: /^detached$/m.test(block) ? /^HEAD (\w+)$/m.exec(block)?.[1] : undefined,
    }));
}

/** Why forgetting a worktree could lose something, if it could. */
export async function riskOfPruning(
  repo: Repo,
  { folder, detachedAt }: DeadWorktree,
): Promise<string | undefined> {
  if (fs.existsSync(folder)) return 'its folder is still there; try "git worktree repair"';
  if (detachedAt && (await ask(repo, "for-each-ref", "--count=1", "--contains", detachedAt)) === "")
    return `no branch holds its commit ${detachedAt}`;

  const records = path.resolve(repo.root, await ask(repo, "rev-parse", "--git-common-dir"), "worktrees");
  const record = childrenOf(records).find(
    (each) => path.resolve(each, pointerIn(path.join(each, "gitdir"))) === path.join(folder, ".git"),
  );
  if (!record) return "git's record of it cannot be read";
  const moved = childrenOf(path.dirname(folder)).find(
    (each) => path.resolve(each, pointerIn(path.join(each, ".git"))) === record,
  );
  if (moved) return `it was moved to ${moved}; run "git worktree repair" there`;
  const isUnstaged = (
    await tryGit(repo, [`--git-dir=${record}`, "diff-index", "--cached", "--quiet", "HEAD", "--"])
  ).ok;
  return isUnstaged ? undefined : "it has staged changes";
}

function childrenOf(folder: string): string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => path.join(folder, name)) : [];
}

/** The path that one of git's link files holds, or "" for anything else. */
function pointerIn(file: string): string {
  try {
    return fs
      .readFileSync(file, "utf8")
      .replace(/^gitdir: /, "")
      .trim();
  } catch {
    return "";
  }
}
