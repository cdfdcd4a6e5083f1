import { type Host, UserError } from "@bundlebox/core";
import { resolveCommit, tryGit } from "@bundlebox/lib-git";
import { detect } from "./detect.ts";

/** The commit at which HEAD left a ref. */
export async function resolveSince(host: Host, ref: string): Promise<string> {
  const commit = await resolveCommit(host, ref);
  if (!commit)
    throw new UserError(
      `--since ${ref} names no commit.`,
      "Give a branch, a tag or a commit; in CI, fetch it first.",
    );
  const { ok, stdout } = await tryGit(host, ["merge-base", commit, "HEAD"]);
  if (!ok)
    throw new UserError(
      `${ref} and HEAD share no history here.`,
      'In a shallow clone, run "git fetch --unshallow".',
    );
  return stdout.toString().trim();
}

export async function idsAt(host: Host, commit: string, only: string[] | undefined): Promise<Set<string>> {
  const { findings, errors } = await detect(host, { only, commit });
  for (const { detector, message } of errors)
    host.notify({
      type: "warning",
      text: `${detector} failed on the older commit, so all it finds counts as new: ${message}`,
    });
  return new Set(findings.map(({ id }) => id));
}
