// What an installation's source has now.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { type Host, messageOf, UserError } from "@bundlebox/core";
import { ownHome } from "@bundlebox/core/internal";
import { tryGit } from "@bundlebox/lib-git";
import { withTimeLimit } from "@bundlebox/lib-net";
import { runProcess } from "@bundlebox/lib-process";
import type { Source } from "./source.ts";

const DAY_MS = 86_400_000;
const CHECK_SECONDS = 30;
const DOWNLOAD_SECONDS = 120;

/** The source is asked at most once a day about one installed revision. The answer's file gives its time. */
export async function lastCheck(host: Host, from: Source): Promise<{ latest: string; checkedAt: string }> {
  const name = createHash("sha1")
    .update(JSON.stringify([from.source, from.ref, from.revision]))
    .digest("hex");
  const file = path.join(ownHome(host.env), "update-checks", name);
  const age = Date.now() - (fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  if (Math.abs(age) > DAY_MS) {
    const latest = await latestRevision(host, from);
    fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    fs.writeFileSync(file, latest);
  }
  return { latest: fs.readFileSync(file, "utf8"), checkedAt: fs.statSync(file).mtime.toISOString() };
}

async function latestRevision(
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
  const response = await fetch(source, { signal: withTimeLimit(signal, DOWNLOAD_SECONDS * 1000) });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
