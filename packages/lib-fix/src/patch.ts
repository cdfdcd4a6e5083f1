import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Host } from "@bundlebox/core";
import { type Repo, tryGit } from "@bundlebox/lib-git";
import { maskDiff, secretLines } from "@bundlebox/lib-secrets";
import { decodeText } from "@bundlebox/lib-text";
import { structuredPatch } from "diff";

const USUAL_CONTEXT = 3;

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

/** A patch holds the lines around each edit, so one near a credential makes do with fewer of them. */
export function contextLinesFor({ path: file, before, after }: Versions): number | undefined {
  const [old, now] = [decodeText(before ?? Buffer.alloc(0)), decodeText(after)];
  const secrets = [...secretLines(old, file)];
  if (secretLines(now, file).size > secrets.length) return undefined;
  if (secrets.length === 0) return USUAL_CONTEXT;
  // git takes UTF-16 for binary, and puts the whole of such a file in the patch.
  if (after.includes(0)) return undefined;
  const changed = structuredPatch("", "", old, now, "", "", { context: 0 }).hunks;
  const isClear = (context: number): boolean =>
    changed.every(({ oldStart, oldLines }) =>
      secrets.every((line) => line < oldStart - context || line >= oldStart + oldLines + context),
    );
  return [USUAL_CONTEXT, 1].find(isClear);
}

/** One file's part of a patch. It is empty when it could not be written without a credential. */
async function diffOf(repo: Repo, versions: Versions): Promise<Buffer> {
  const { path: file, before, after } = versions;
  const context = contextLinesFor(versions);
  if (context === undefined) return Buffer.alloc(0);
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
    const args = ["-c", "core.quotePath=false", "diff", ...flags, `-U${context}`, "a", "b"];
    const { stdout, stderr } = await tryGit({ ...repo, root: scratch }, args, { env });
    if (stdout.length === 0) throw new Error(`git made no patch for ${file}. ${stderr}`.trim());
    // git repeats a line from above each hunk in its heading. Latin-1 leaves every other byte as it is.
    const patch = stdout
      .toString("latin1")
      .replaceAll(/(?<=^|\n)(@@ [-+,\d ]+ @@)[^\n]+/g, "$1")
      .replace(/^diff --git ("?)b\//, "diff --git $1a/");
    return Buffer.from(patch, "latin1");
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

/** The file is named after its content, so that planning twice leaves one. */
export async function storePatch(host: Host, files: Versions[]): Promise<Patch | undefined> {
  const parts: Buffer[] = [];
  for (const versions of files) parts.push(await diffOf(host, versions));
  const bytes = Buffer.concat(parts);
  if (bytes.length === 0) return undefined;
  const name = `fix-${createHash("sha1").update(bytes).digest("hex").slice(0, 10)}.patch`;
  const file = path.join(host.stateFolder("patches"), name);
  fs.rmSync(file, { force: true });
  fs.writeFileSync(file, bytes, { mode: 0o600 });
  return { file, diff: maskDiff(decodeText(bytes)) };
}
