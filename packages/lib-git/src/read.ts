// Nothing here changes a repository or runs a program that it names.
import { type Change, UserError } from "@bundlebox/core";
import { decodeText } from "@bundlebox/lib-text";
import { git, gitBytes, gitList, type Repo, tryGit } from "./git.ts";

export interface TreeEntry {
  path: string;
  mode: string;
  id: string;
  size: number;
}

const PLAIN_DIFF = ["--no-ext-diff", "--no-textconv", "--no-color"];

/** Tracked and untracked files, less the ignored ones: git's own answer, not a copy of its rules. */
export async function listFiles(repo: Repo): Promise<string[]> {
  const listed = await gitList(repo, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  // A file in conflict is listed once for each side.
  return listed.toSorted().filter((file, at, sorted) => file !== sorted[at + 1]);
}

export async function listTree(repo: Repo, commit: string): Promise<TreeEntry[]> {
  const rows = await gitList(repo, ["ls-tree", "-r", "-z", "--long", "--full-tree", commit]);
  return rows.map((row) => {
    const tab = row.indexOf("\t");
    const [mode = "", , id = "", size] = row.slice(0, tab).split(/ +/);
    return { path: row.slice(tab + 1), mode, id, size: Number(size) || 0 };
  });
}

export async function readBlobs(repo: Repo, ids: string[]): Promise<(Buffer | undefined)[]> {
  if (ids.length === 0) return [];
  const output = await gitBytes(repo, ["cat-file", "--batch"], { input: `${ids.join("\n")}\n` });
  let offset = 0;
  return ids.map(() => {
    const start = output.indexOf("\n", offset) + 1;
    const size = / (\d+)\n$/.exec(output.toString("utf8", offset, start))?.[1];
    offset = size === undefined ? start : start + Number(size) + 1;
    return size === undefined ? undefined : output.subarray(start, offset - 1);
  });
}

export async function readTextAt(repo: Repo, commit: string, path: string): Promise<string | undefined> {
  const { ok, stdout } = await tryGit(repo, ["cat-file", "blob", `${commit}:${path}`]);
  return ok ? decodeText(stdout) : undefined;
}

export async function resolveCommit(repo: Repo, name: string): Promise<string | undefined> {
  const { ok, stdout } = await tryGit(repo, [
    "rev-parse",
    "--verify",
    "--quiet",
    "--end-of-options",
    `${name}^{commit}`,
  ]);
  return ok ? stdout.toString().trim() : undefined;
}

export async function headCommit(repo: Repo): Promise<string> {
  const head = await resolveCommit(repo, "HEAD");
  if (head) return head;
  await git(repo, ["rev-parse", "--git-dir"]);
  throw new UserError(
    "This repository has no commits, and a lane starts from one.",
    'Make the first: git add -A && git commit -m "Start"',
  );
}

export async function isAncestor(repo: Repo, ancestor: string, descendant: string): Promise<boolean> {
  return (await tryGit(repo, ["merge-base", "--is-ancestor", ancestor, descendant])).ok;
}

export async function changesBetween(repo: Repo, from: string, to: string): Promise<Change[]> {
  const fields = await gitList(repo, ["diff-tree", "-r", "-z", "--no-renames", "--name-status", from, to]);
  const statuses: Record<string, Change["status"]> = { A: "added", D: "deleted" };
  return fields.flatMap((letter, index) =>
    index % 2 === 0 ? { path: fields[index + 1] ?? "", status: statuses[letter] ?? "modified" } : [],
  );
}

export async function diffBetween(
  repo: Repo,
  from: string,
  to: string,
  flags: string[],
  paths: string[] = [],
): Promise<string> {
  const prefixes = ["--src-prefix=a/", "--dst-prefix=b/"];
  const args = [
    "--literal-pathspecs",
    "-c",
    "core.quotePath=false",
    "diff",
    ...PLAIN_DIFF,
    ...prefixes,
    ...flags,
  ];
  return decodeText(await gitBytes(repo, [...args, from, to, "--", ...paths]));
}

/** Paths that are staged, modified or untracked. */
export async function uncommittedPaths(repo: Repo): Promise<string[]> {
  const status = [
    "status",
    "--porcelain",
    "-z",
    "--no-renames",
    "--untracked-files=all",
    "--ignore-submodules=dirty",
  ];
  const rows = await gitList(repo, [...(await withoutOwnFilters(repo)), ...status]);
  return rows.map((row) => row.slice(3));
}

export async function ignoredAmong(repo: Repo, paths: string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  const input = paths.map((path) => `./${path}\0`).join("");
  const { stdout } = await tryGit(repo, ["check-ignore", "-z", "--stdin"], { input });
  return new Set(
    stdout
      .toString()
      .split("\0")
      .flatMap((path) => path.slice(2) || []),
  );
}

/** `git status` runs clean filters on touched files. The user's own, such as LFS, stay on. */
async function withoutOwnFilters(repo: Repo): Promise<string[]> {
  const { stdout } = await tryGit(repo, [
    "config",
    "--show-scope",
    "--name-only",
    "--get-regexp",
    "^filter\\.",
  ]);
  const drivers = stdout.toString().matchAll(/^(?:local|worktree)\t(filter\..+)\.\w+$/gm);
  return [...drivers].flatMap(([, driver]) =>
    ["clean=", "process=", "required=false"].flatMap((key) => ["-c", `${driver}.${key}`]),
  );
}
