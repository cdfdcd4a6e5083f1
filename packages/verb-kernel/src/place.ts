import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { type Host, UserError } from "@bundlebox/core";
import { addonFile } from "@bundlebox/kernel";
import { runProcess } from "@bundlebox/lib-process";

export function writableAddonFile(): string {
  const file = addonFile();
  try {
    fs.accessSync(path.dirname(file), fs.constants.W_OK);
    return file;
  } catch {
    throw new UserError(
      `${path.dirname(file)} is not writable.`,
      "Run this as the user who installed bundlebox.",
    );
  }
}

/** Has `make` write an addon in a scratch folder, and puts it in place once it has agreed with the portable kernel. */
export async function placeAddon(
  { env, signal }: Host,
  make: (candidate: string) => void | Promise<void>,
): Promise<{ file: string }> {
  const file = writableAddonFile();
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "bb-kernel-"));
  try {
    const candidate = path.join(scratch, path.basename(file));
    await make(candidate);
    const argv = [process.execPath, fileURLToPath(import.meta.resolve("#trial")), candidate];
    const { exitCode, tail } = await runProcess({ argv, cwd: scratch, env, signal, timeoutSeconds: 120 });
    if (exitCode !== 0)
      throw new UserError(
        `That kernel cannot be used here: ${tail.replaceAll(`${candidate}: `, "").trim() || "it crashed"}`,
        `It must be this version's ${path.basename(file)}. Nothing was changed.`,
      );
    // Writing over the old file would crash any process that has it loaded.
    fs.copyFileSync(candidate, `${file}.new`);
    fs.renameSync(`${file}.new`, file);
    return { file };
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}
