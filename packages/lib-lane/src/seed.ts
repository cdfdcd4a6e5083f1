import fs from "node:fs";
import path from "node:path";
import { UserError } from "@bundlebox/core";
import { copyInto } from "./copy.ts";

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
