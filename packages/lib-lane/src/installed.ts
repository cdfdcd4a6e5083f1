import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { UserError } from "@bundlebox/core";
import { readCheckoutFile } from "@bundlebox/lib-git";
import { findSecrets, isSecretFile } from "@bundlebox/lib-secrets";
import { copyInto } from "./copy.ts";

/** Tools write these inside installed packages whenever they run. */
const CACHES = /^(?:\.cache|\.vite.*|\.tmp|__pycache__|.*\.tsbuildinfo)$/;

/** Changes when anything under these paths is edited, added or removed. */
export function fingerprint(root: string, paths: string[]): string {
  const hash = createHash("sha1");
  const visit = (file: string): void => {
    const stats = fs.lstatSync(file, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) hash.update(`${file}\0${stats?.size}\0${stats?.mtimeMs}\0`);
    else for (const name of fs.readdirSync(file)) if (!CACHES.test(name)) visit(path.join(file, name));
  };
  for (const file of paths) visit(path.join(root, file));
  return hash.digest("hex");
}

/** Checked when the run is planned, so that a wrong path costs nothing. */
export function checkSeed(root: string, seed: string[]): void {
  for (const entry of seed) {
    const source = path.resolve(root, entry);
    if (
      path.isAbsolute(entry) ||
      !source.startsWith(`${root}${path.sep}`) ||
      /^\.git(?:[/\\]|$)/.test(path.relative(root, source))
    ) {
      throw new UserError(
        `kernel.seed names ${entry}, which is not among the project's files.`,
        "Give paths relative to the repository's root.",
      );
    }
    if (!fs.lstatSync(source, { throwIfNoEntry: false })) {
      throw new UserError(
        `kernel.seed names ${entry}, which does not exist.`,
        "Create it, or take it out of kernel.seed.",
      );
    }
  }
}

/** A tracked file keeps the lane's version. */
export function copySeed(root: string, worktree: string, seed: string[]): void {
  for (const entry of seed) copyInto(path.join(root, entry), path.join(worktree, entry), "keep");
}

/** The credentials in the lane's secret files. A failing test may print one with nothing around it to show what it is. */
export function secretValues(worktree: string, paths: string[]): string[] {
  return paths.filter(isSecretFile).flatMap((file) => {
    const text = readCheckoutFile(worktree, file) ?? "";
    return findSecrets(text, file).map(({ start, end }) => text.slice(start, end).trim());
  });
}
