import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { type Host, messageOf, UserError } from "@bundlebox/core";
import { git, tryGit } from "@bundlebox/lib-git";
import { runProcess } from "@bundlebox/lib-process";

const CHECK_SECONDS = 30;

export interface Source {
  kind: "git" | "tarball" | "checkout";
  source: string;
  /** For a checkout, the branch that it follows. */
  ref?: string;
  /** A commit, or a tarball's SHA-256. */
  revision: string;
  /** The installed package, or the checkout. */
  folder: string;
  /** What installs the source's latest, run in `folder`. */
  steps: string[][];
}

/** Nothing of the current folder or its config is read, so a repository cannot name a source. */
export async function findSource({ distribution, env }: Host): Promise<Source> {
  const own = fs.realpathSync(distribution ?? os.tmpdir());
  const record = path.join(own, "../installed-from.json");
  if (fs.existsSync(record)) {
    const { prefix, ...from } = JSON.parse(fs.readFileSync(record, "utf8")) as Source & { prefix: string };
    // The script is read whole first, since it replaces itself.
    const script = fs.readFileSync(path.join(own, "../install.sh"), "utf8");
    return { ...from, folder: prefix, steps: [["sh", "-c", script, "install.sh", from.source, prefix]] };
  }

  const folder = path.join(own, "../..");
  const repo = { root: folder, env };
  if (["install.sh", ".git"].every((name) => fs.existsSync(path.join(folder, name)))) {
    const followed = await git(repo, [
      "branch",
      "--format=%(HEAD)%00%(upstream:remotename)%00%(upstream:remoteref)",
    ]);
    const [, remote, ref] = /^\*\0(.+)\0(.+)$/m.exec(followed) ?? [];
    if (!remote)
      throw new UserError(`The checkout ${folder} follows no branch of a remote.`, "Update it with git.");
    const [source, revision] = [
      await git(repo, ["remote", "get-url", remote]),
      await git(repo, ["rev-parse", "HEAD"]),
    ];
    return {
      kind: "checkout",
      source,
      ref,
      revision,
      folder,
      steps: [
        ["git", "pull", "--ff-only"],
        ["npm", "run", "setup"],
      ],
    };
  }
  throw new UserError(
    "This copy does not know where it came from, and npm's package of this name is another project's.",
    'Install the new one as you did this one. After "sh install.sh SOURCE", it can update itself.',
  );
}

export async function latestRevision(
  { env, signal }: Host,
  { kind, source, ref = "HEAD", folder }: Source,
): Promise<string> {
  try {
    if (kind === "tarball")
      return createHash("sha256")
        .update(await readTarball(source, signal))
        .digest("hex");
    const { exitCode, tail } = await runProcess({
      argv: ["git", "ls-remote", "--", source, ref],
      cwd: folder,
      env: { ...env, GIT_TERMINAL_PROMPT: "0" },
      signal,
      timeoutSeconds: CHECK_SECONDS,
    });
    const commit =
      exitCode === 0 && new RegExp(`^(\\w+)\\t${ref.replaceAll(/\W/g, "\\$&")}$`, "m").exec(tail)?.[1];
    if (!commit) throw new Error(tail.trim() || "it gave no answer");
    return commit;
  } catch (error) {
    throw new UserError(
      withoutCredentials(`${source} cannot be checked: ${messageOf(error)}`),
      "Try again when it can be reached.",
    );
  }
}

/** A checkout may be ahead of its remote. */
export async function holds(
  { env }: Host,
  { kind, revision, folder }: Source,
  latest: string,
): Promise<boolean> {
  if (kind !== "checkout") return revision === latest;
  return (await tryGit({ root: folder, env }, ["merge-base", "--is-ancestor", latest, "HEAD"])).ok;
}

export function withoutCredentials(text: string): string {
  return text.replaceAll(/(?<=:\/\/)[^/\s]+@/g, "");
}

async function readTarball(source: string, signal: AbortSignal): Promise<Uint8Array> {
  if (!/^https?:/.test(source)) return fs.readFileSync(source);
  const response = await fetch(source, {
    signal: AbortSignal.any([signal, AbortSignal.timeout(CHECK_SECONDS * 4000)]),
  });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
