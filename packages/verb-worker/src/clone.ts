// A worker's own copy of a repository. Nothing is checked out at its root, so none of its config or plugins is ever read.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { type Host, UserError } from "@bundlebox/core";
import { fetchBranches, fetchCommits, type Order, pushCommits, repositoryOf } from "@bundlebox/lib-fleet";
import { git, type Repo, resolveCommit, tryGit } from "@bundlebox/lib-git";
import { removeWorktree } from "@bundlebox/lib-lane";

export const REMOTE = "origin";

type Lane = Order["job"]["lane"];

export interface Clone extends Repo {
  repository: string;
  /** Fetches what a lane starts from, and sets its refs. */
  prepare(job: string, lane: Lane, refs: Record<string, string>, signal: AbortSignal): Promise<void>;
  /** The lane's branch, and the work that it set aside. */
  refsOf(lane: Lane): Promise<Record<string, string>>;
  forget(lane: Lane): Promise<void>;
}

export async function openClone(host: Host, folder: string, url: string): Promise<Clone> {
  const repository = repositoryOf(url, host.cwd);
  const root = path.join(folder, createHash("sha1").update(repository).digest("hex").slice(0, 10));
  const repo = { root, env: host.env };
  fs.mkdirSync(root, { recursive: true });
  await git(repo, ["init", "--quiet"]);
  await git(repo, ["config", "--", `remote.${REMOTE}.url`, url]);
  const update = (signal: AbortSignal): Promise<void> =>
    fetchBranches(repo, REMOTE, `refs/remotes/${REMOTE}`, signal);
  await update(host.signal);

  let canPush = false;
  let latest: Promise<unknown> = Promise.resolve();
  /** Two fetches at once would contend for the same refs. */
  const inTurn = (work: () => Promise<void>): Promise<void> => {
    const done = latest.then(work);
    latest = done.catch(() => {});
    return done;
  };

  const refsOf: Clone["refsOf"] = async ({ id, branch }) => {
    const patterns = [`refs/heads/${branch}`, `refs/bundlebox/removed/${id}/`];
    const listed = await git(repo, ["for-each-ref", "--format=%(refname) %(objectname)", ...patterns]);
    return Object.fromEntries(listed.split("\n").flatMap((line) => (line ? [line.split(" ")] : [])));
  };
  const forget: Clone["forget"] = async (lane) => {
    if (fs.existsSync(lane.worktree)) await removeWorktree(repo, lane);
    fs.rmSync(lane.worktree, { recursive: true, force: true });
    const input = Object.keys(await refsOf(lane))
      .map((ref) => `delete ${ref}\n`)
      .join("");
    if (input) await tryGit(repo, ["update-ref", "--stdin"], { input });
  };

  return {
    ...repo,
    repository,
    refsOf,
    forget: (lane) => inTurn(() => forget(lane)),
    prepare: (job, lane, refs, signal) =>
      inTurn(async () => {
        if (!(await resolveCommit(repo, lane.base))) await update(signal);
        if (!(await resolveCommit(repo, lane.base)))
          throw new UserError(`${repository} has no commit ${lane.base.slice(0, 8)}.`, "Push it.");
        // Work that could not be sent back must never be paid for.
        if (!canPush) await pushCommits(repo, REMOTE, job, [lane.base]);
        canPush = true;
        const commits = Object.values(refs).filter((commit) => commit !== lane.base);
        await fetchCommits(
          repo,
          REMOTE,
          commits.map((commit) => ({ job, commit })),
        );
        await forget(lane);
        for (const [ref, commit] of Object.entries(refs)) await git(repo, ["update-ref", ref, commit]);
      }),
  };
}
