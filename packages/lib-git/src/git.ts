import { spawn } from "node:child_process";
import { type Environment, UserError } from "@bundlebox/core";

/** A checkout, and the environment to run git in. A Host is one. */
export interface Repo {
  root: string;
  env: Environment;
}

export interface GitOptions {
  input?: string | Uint8Array;
  env?: Environment;
  /** Lets the repository's hooks run. Only for what the user asked to be done in their own checkout. */
  hooks?: boolean;
  /** Ends git and its helpers. Only for talking to a remote, where that harms nothing. */
  signal?: AbortSignal;
}

export interface GitResult {
  ok: boolean;
  stdout: Buffer;
  stderr: string;
}

/** Inside a git hook these point at the user's checkout, whatever folder git is started in. */
const REDIRECTING = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX"];

/** In a partial clone these would fetch what is missing, through programs that the repository's config names. */
const READING =
  /^(?:blame|cat-file|diff.*|for-each-ref|grep|log|ls-files|ls-tree|merge-base|rev-.+|show|status)$/;

function verbOf(args: string[]): string {
  return args.find((word) => /^[a-z][a-z-]*$/.test(word)) ?? "";
}

/** The keys through which a fetch can be made to run a program. */
const NAMES_A_PROGRAM =
  /^(?:local|worktree)\t(?:\S*(?:sshcommand|askpass|gitproxy|uploadpack|alternaterefscommand|credential|\.vcs|insteadof|protocol\.)|remote\..+::)/im;

export async function tryGit(repo: Repo, args: string[], options: GitOptions = {}): Promise<GitResult> {
  const result = await runGit(repo, args, options);
  const lacksFiles =
    !result.ok && /^(?:cat-file|ls-tree)$/.test(verbOf(args)) && /lazy fetch|promisor/.test(result.stderr);
  if (
    !lacksFiles ||
    NAMES_A_PROGRAM.test(String((await runGit(repo, ["config", "--list", "--show-scope"])).stdout))
  )
    return result;
  // No brief can be made without them, and only the user's own programs will fetch them.
  return runGit(repo, args, { ...options, env: { ...options.env, GIT_NO_LAZY_FETCH: undefined } });
}

function runGit(repo: Repo, args: string[], options: GitOptions = {}): Promise<GitResult> {
  const inert = [
    "-c",
    "core.fsmonitor=false",
    "-c",
    "submodule.recurse=false",
    "-c",
    "log.showSignature=false",
    ...(options.hooks ? [] : ["-c", "core.hooksPath=/dev/null"]),
  ];
  const env = {
    ...repo.env,
    ...Object.fromEntries(REDIRECTING.map((name) => [name, undefined])),
    GIT_OPTIONAL_LOCKS: "0",
    GIT_TERMINAL_PROMPT: "0",
    LC_ALL: "C",
    ...(READING.test(verbOf(args)) && { GIT_NO_LAZY_FETCH: "1" }),
    ...options.env,
  };
  return new Promise((resolve, reject) => {
    // Its own process group keeps Ctrl-C from cutting off a write of git's half-way.
    const detached = process.platform !== "win32" && !options.hooks;
    const child = spawn("git", ["-C", repo.root, ...inert, ...args], { env, detached, windowsHide: true });
    const stop = (): void => {
      if (detached && child.pid) process.kill(-child.pid);
      else child.kill();
    };
    options.signal?.addEventListener("abort", stop);
    child.on("exit", () => options.signal?.removeEventListener("abort", stop));
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    child.stdout.on("data", (chunk: Buffer) => stdout.push(chunk));
    child.stderr.on("data", (chunk: Buffer) => stderr.push(chunk));
    child.stdin.on("error", () => {}).end(options.input);
    child.on("error", (cause) =>
      reject(new UserError("git could not be started.", "Install git and put it on PATH.", { cause })),
    );
    child.on("close", (code) =>
      resolve({ ok: code === 0, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() }),
    );
  });
}

export async function gitBytes(repo: Repo, args: string[], options?: GitOptions): Promise<Buffer> {
  const { ok, stdout, stderr } = await tryGit(repo, args, options);
  if (ok) return stdout;
  if (stderr.includes("not a git repository (or any")) {
    throw new UserError(
      `${repo.root} is not in a git repository.`,
      'Run "git init" and commit, or point --cwd at a repository.',
    );
  }
  throw new UserError(
    `git ${verbOf(args)} failed in ${repo.root}: ${stderr.trim()}`,
    "Put that right and run this again.",
  );
}

export async function git(repo: Repo, args: string[], options?: GitOptions): Promise<string> {
  return (await gitBytes(repo, args, options)).toString().trimEnd();
}

/** For commands run with `-z`. */
export async function gitList(repo: Repo, args: string[], options?: GitOptions): Promise<string[]> {
  return (await gitBytes(repo, args, options)).toString().split("\0").slice(0, -1);
}
