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
}

export interface GitResult {
  ok: boolean;
  stdout: Buffer;
  stderr: string;
}

/** Inside a git hook these point at the user's checkout, whatever folder git is started in. */
const REDIRECTING = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX"];

export function tryGit(repo: Repo, args: string[], options: GitOptions = {}): Promise<GitResult> {
  const inert = [
    "-c",
    "core.fsmonitor=false",
    "-c",
    "submodule.recurse=false",
    ...(options.hooks ? [] : ["-c", "core.hooksPath=/dev/null"]),
  ];
  const env = {
    ...repo.env,
    ...Object.fromEntries(REDIRECTING.map((name) => [name, undefined])),
    GIT_OPTIONAL_LOCKS: "0",
    GIT_TERMINAL_PROMPT: "0",
    LC_ALL: "C",
    ...options.env,
  };
  return new Promise((resolve, reject) => {
    // Its own process group keeps Ctrl-C from cutting off a write of git's half-way.
    const detached = process.platform !== "win32" && !options.hooks;
    const child = spawn("git", ["-C", repo.root, ...inert, ...args], { env, detached, windowsHide: true });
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
  const verb = args.find((word) => /^[a-z-]+$/.test(word) && !word.startsWith("-"));
  throw new UserError(
    `git ${verb} failed in ${repo.root}: ${stderr.trim()}`,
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
