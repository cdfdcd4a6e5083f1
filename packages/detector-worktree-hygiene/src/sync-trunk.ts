import type { Fixer } from "@bundlebox/core";
import { git, uncommittedPaths } from "@bundlebox/lib-git";
import { canFastForward, currentBranch } from "./state.ts";

export default {
  async propose({ rule }, project) {
    const branch = rule === "behind" && (await currentBranch(project));
    if (!branch) return undefined;
    const answer = canFastForward(branch, (await uncommittedPaths(project)).length);
    return answer === true ? { action: `git merge --ff-only ${branch.upstream}` } : { declined: answer };
  },

  async act(_, host) {
    await git(host, [
      "merge",
      "--ff-only",
      "--no-autostash",
      "--no-overwrite-ignore",
      "--quiet",
      "@{upstream}",
    ]);
  },
} satisfies Fixer;
