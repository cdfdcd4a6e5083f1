import type { Host } from "@bundlebox/core";
import { tryGit } from "@bundlebox/lib-git";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { listSome } from "@bundlebox/lib-text";
import { type Branch, gitAnswer, isProtected, noRemote, remoteFor, unpushedCommits } from "./branches.ts";
import { present } from "./guarded.ts";
import { secretsInCommits } from "./secrets.ts";

export interface Push {
  remote: string;
  branch: string;
  head: string;
  /** How many commits no remote has yet. */
  commits: number;
  refusals: string[];
}

export async function planPush(host: Host, { branch, head }: Branch): Promise<Push> {
  const remote = await remoteFor(host, branch);
  if (!remote) throw noRemote();
  const commits = await unpushedCommits(host, head);
  const refusals = present([
    !host.config.git.allow_push && "git.allow_push is off.",
    (await isProtected(host, branch, remote)) &&
      `${branch} is protected. Put the work on a branch: git switch -c NAME`,
  ]);
  const secrets = refusals.length > 0 ? [] : await secretsInCommits(host, commits);
  if (secrets.length > 0)
    refusals.push(
      `${listSome(secrets)}. Take that out of the history, or if it is no secret, push with git itself.`,
    );
  return { remote, branch, head, commits: commits.length, refusals };
}

/** Pushes the commit that was planned, whatever the branch is now. Returns why it failed, if it did. */
export async function push(host: Host, { remote, branch, head }: Push): Promise<string | undefined> {
  // A clone need not know the remote's default branch, which may also have changed since.
  const listed = await gitAnswer(host, ["ls-remote", "--symref", "--", remote, "HEAD"]);
  if (listed?.startsWith(`ref: refs/heads/${branch}\t`))
    return `${branch} is the default branch of ${remote}.`;
  // A full refspec overrides any configured one, which could force the push or name another branch.
  const args = ["push", "--porcelain", "--no-follow-tags", "--", remote, `${head}:refs/heads/${branch}`];
  const { ok, stdout, stderr } = await tryGit(host, args, { hooks: true });
  if (/^!\t.*\[rejected\] \((?:fetch first|non-fast-forward)\)/m.test(stdout.toString()))
    return `${remote} has commits on ${branch} that yours lacks, and bundlebox never forces a push. Pull them first.`;
  if (!ok) return maskSecrets(`${stdout.toString()}${stderr}`.trim());
  if (!(await gitAnswer(host, ["config", "--get", `branch.${branch}.merge`])))
    await tryGit(host, ["branch", `--set-upstream-to=refs/remotes/${remote}/${branch}`, "--", branch]);
  return undefined;
}
