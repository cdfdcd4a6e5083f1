import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { type Host, UserError } from "@bundlebox/core";
import { git } from "@bundlebox/lib-git";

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
