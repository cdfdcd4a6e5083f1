import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Host } from "@bundlebox/core";
import { type Repo, tryGit } from "@bundlebox/lib-git";
import { maskDiff } from "@bundlebox/lib-secrets";
import { decodeText } from "@bundlebox/lib-text";

export interface Versions {
  path: string;
  before: Buffer | undefined;
  after: Buffer;
}

export interface Patch {
  /** Where it is stored, for `git apply`. */
  file: string;
  /** For reading: secrets are masked. */
  diff: string;
}

/** A patch holds the lines around each edit, so one beside a credential has to make do with less of them. */
const CONTEXT_LINES = [3, 1];

/** One file's part of a patch, or undefined when it could not be written without a credential. */
export async function diffOf(
  repo: Repo,
  { path: file, before, after }: Versions,
): Promise<Buffer | undefined> {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "bb-patch-"));
  try {
    const mode = fs.statSync(path.join(repo.root, file), { throwIfNoEntry: false })?.mode;
    for (const [side, bytes] of Object.entries({ a: before, b: after })) {
      fs.mkdirSync(path.dirname(path.join(scratch, side, file)), { recursive: true });
      if (bytes) fs.writeFileSync(path.join(scratch, side, file), bytes, { mode });
    }
    const flags = ["--no-index", "--no-prefix", "--binary", "--no-ext-diff", "--no-textconv", "--no-color"];
    // The user's own settings, such as autocrlf, would change the bytes.
    const env = {
      GIT_CONFIG_GLOBAL: os.devNull,
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_CEILING_DIRECTORIES: os.tmpdir(),
    };
    for (const lines of CONTEXT_LINES) {
      const args = ["-c", "core.quotePath=false", "diff", ...flags, `-U${lines}`, "a", "b"];
      const { stdout, stderr } = await tryGit({ ...repo, root: scratch }, args, { env });
      if (stdout.length === 0) throw new Error(`git made no patch for ${file}. ${stderr}`.trim());
      // git repeats a line from above each hunk in its heading. Latin-1 leaves every other byte as it is.
      const patch = stdout
        .toString("latin1")
        .replaceAll(/(?<=^|\n)(@@ [-+,\d ]+ @@)[^\n]+/g, "$1")
        .replace(/^diff --git ("?)b\//, "diff --git $1a/");
      if (maskDiff(patch) === patch) return Buffer.from(patch, "latin1");
    }
    return undefined;
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

/** The file is named after its content, so that planning twice leaves one. */
export async function storePatch(host: Host, files: Versions[]): Promise<Patch | undefined> {
  const parts: Buffer[] = [];
  for (const versions of files) parts.push((await diffOf(host, versions)) ?? Buffer.alloc(0));
  const bytes = Buffer.concat(parts);
  if (bytes.length === 0) return undefined;
  const name = `fix-${createHash("sha1").update(bytes).digest("hex").slice(0, 10)}.patch`;
  const file = path.join(host.stateFolder("patches"), name);
  fs.rmSync(file, { force: true });
  fs.writeFileSync(file, bytes, { mode: 0o600 });
  return { file, diff: maskDiff(decodeText(bytes)) };
}
