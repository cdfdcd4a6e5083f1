import fs from "node:fs";
import path from "node:path";
import { findPlaces } from "@bundlebox/core/internal";

/** The main checkout of the repository that holds `cwd`, or that held it before it was deleted; else `cwd` itself. */
export function projectOf(cwd: string): string {
  if (!path.isAbsolute(cwd)) return cwd;
  for (let folder = cwd; folder !== path.dirname(folder); folder = path.dirname(folder)) {
    // Lanes run in `<repository>.worktrees/<lane>`, which is removed afterwards.
    const existing = [folder.replace(/\.worktrees$/, ""), folder].find((candidate) =>
      fs.existsSync(candidate),
    );
    if (!existing) continue;
    try {
      const { mainRoot } = findPlaces(existing, {});
      return folder === cwd || fs.existsSync(path.join(mainRoot, ".git")) ? mainRoot : cwd;
    } catch {
      break;
    }
  }
  return cwd;
}
