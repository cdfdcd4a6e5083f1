import type { Fixer } from "@bundlebox/core";
import { git } from "@bundlebox/lib-git";
import { deadWorktrees, riskOfPruning } from "./state.ts";

export default {
  async propose({ rule, data }, project) {
    const dead =
      rule === "dead" && (await deadWorktrees(project)).find(({ folder }) => folder === data?.folder);
    if (!dead) return undefined;
    const risk = await riskOfPruning(project, dead);
    return risk ? { declined: risk } : { action: `git worktree remove ${dead.folder}` };
  },

  // `git worktree prune` would also forget the ones that were declined.
  async act({ data }, host) {
    await git(host, ["worktree", "remove", "--", String(data?.folder)]);
  },
} satisfies Fixer;
