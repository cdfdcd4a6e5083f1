import fs from "node:fs";
import type { Fixer } from "@bundlebox/core";
import { git } from "@bundlebox/lib-git";
import { deadWorktrees, holdsLoneCommits } from "./state.ts";

export default {
  async propose({ rule, data }, project) {
    const dead =
      rule === "dead" && (await deadWorktrees(project)).find(({ folder }) => folder === data?.folder);
    if (!dead) return undefined;
    if (fs.existsSync(dead.folder))
      return { declined: 'its folder is still there; try "git worktree repair"' };
    if (await holdsLoneCommits(project, dead.detachedAt))
      return { declined: `no branch holds its commit ${dead.detachedAt}` };
    return { action: `git worktree remove ${dead.folder}` };
  },

  // `git worktree prune` would also forget the ones that were declined.
  async act({ data }, host) {
    await git(host, ["worktree", "remove", "--", String(data?.folder)]);
  },
} satisfies Fixer;
