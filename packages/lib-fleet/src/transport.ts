// Commits travel under refs that are named after them. No push ever moves a ref, so none can undo another's.
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "@bundlebox/core";
import { type Repo, tryGit } from "@bundlebox/lib-git";

const NAMESPACE = "refs/bundlebox/jobs";
const PAUSE_MS = 2000;
const PROBE_SECONDS = 10;

/** One name for a repository, whatever the protocol and the credentials that reach it. */
export function repositoryOf(url: string, cwd: string): string {
  const parsed = url.includes("://") ? URL.parse(url) : null;
  const [, scpHost, scpPath] = parsed ? [] : (/^(?:[^@/]+@)?([^:/\\]{2,}):(.+)$/.exec(url) ?? []);
  const [server, place] = parsed ? [parsed.hostname, parsed.pathname] : [scpHost, scpPath];
  const name = server
    ? `${server}/${place?.replace(/^\/+/, "")}`.toLowerCase()
    : path.resolve(cwd, place ?? url);
  return name.replace(/(?:\/?\.git)?\/*$/, "");
}

/** Runs git against a remote, for a limited time. Its complaint is passed on with no credentials in it. */
async function remoteGit(
  repo: Repo,
  args: string[],
  { input, seconds = 300, signal }: { input?: string; seconds?: number; signal?: AbortSignal } = {},
): Promise<string> {
  signal?.throwIfAborted();
  const deadline = AbortSignal.timeout(seconds * 1000);
  const { ok, stdout, stderr } = await tryGit(repo, args, {
    input,
    signal: AbortSignal.any([deadline, signal ?? deadline]),
  });
  if (ok) return stdout.toString();
  const cause = deadline.aborted
    ? `no answer in ${seconds} s`
    : stderr.trim().replaceAll(/(?<=:\/\/)[^/\s]+@/g, "");
  throw new UserError(
    `git ${args[0]} failed: ${cause}`,
    "The coordinator and every worker must be able to fetch from, and push to, the remote without a prompt.",
  );
}

/** Tries again through an outage of the remote, for that long or until the signal. The first try is made regardless. */
export async function throughOutage(
  work: () => Promise<void>,
  patienceMs: number,
  signal: AbortSignal,
): Promise<void> {
  // Node 20 collects an AbortSignal.timeout that only AbortSignal.any holds, and it then never fires.
  const deadline = Date.now() + patienceMs;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      await sleep(PAUSE_MS, undefined, { signal }).catch(() => {});
      if (signal.aborted || Date.now() >= deadline) throw error;
    }
  }
}

export async function pushCommits(repo: Repo, remote: string, job: string, commits: string[]): Promise<void> {
  const specs = [...new Set(commits)].map((commit) => `${commit}:${NAMESPACE}/${job}/${commit}`);
  if (specs.length > 0)
    await remoteGit(repo, ["push", "--quiet", "--no-follow-tags", "--", remote, ...specs]);
}

export async function fetchCommits(
  repo: Repo,
  remote: string,
  wanted: { job: string; commit: string }[],
): Promise<void> {
  const refs = wanted.map(({ job, commit }) => `${NAMESPACE}/${job}/${commit}\n`);
  const flags = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-auto-gc", "--stdin"];
  if (refs.length > 0) await remoteGit(repo, ["fetch", ...flags, "--", remote], { input: refs.join("") });
}

export async function fetchBranches(
  repo: Repo,
  remote: string,
  into: string,
  signal: AbortSignal,
): Promise<void> {
  // A first fetch may be long, so a silent remote is found out before it.
  await remoteGit(repo, ["ls-remote", "--", remote, "HEAD"], { seconds: PROBE_SECONDS, signal });
  const flags = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-auto-gc", "--prune", "--refmap="];
  await remoteGit(repo, ["fetch", ...flags, "--", remote, `+refs/heads/*:${into}/*`], {
    seconds: 3600,
    signal,
  });
}

export async function dropCommits(repo: Repo, remote: string, jobs: string[]): Promise<void> {
  const listed = await remoteGit(repo, ["ls-remote", "--", remote, `${NAMESPACE}/*`], {
    seconds: PROBE_SECONDS,
  });
  const refs = (listed.match(/refs\/\S+/g) ?? []).filter((ref) => jobs.includes(ref.split("/")[3] ?? ""));
  // A command line has room for only so many.
  for (let at = 0; at < refs.length; at += 200)
    await remoteGit(repo, ["push", "--quiet", "--delete", "--", remote, ...refs.slice(at, at + 200)]);
}
