import type { Detector, Report } from "@bundlebox/core";
import { uncommittedPaths } from "@bundlebox/lib-git";
import { count, listSome } from "@bundlebox/lib-text";
import { ask, canFastForward, currentBranch, deadWorktrees, riskOfPruning } from "./state.ts";

/** Work in progress is normal; this much of it is at risk. */
const MANY_FILES = 20;

export default {
  severity: "low",
  precision: "exact",
  kind: "investigate",
  messages: {
    dirty: "{{files}} uncommitted, which lanes will not see",
    behind: "{{branch}} is {{commits}} behind {{upstream}}",
    unpushed: "{{branch}} has no upstream",
    dead: "git still lists a worktree that is gone: {{folder}}",
  },
  reportOnly: true,
  textOnly: true,

  async checkProject({ project, report }) {
    if (project.commit !== undefined) return;
    const [changed, branch, dead, remotes] = await Promise.all([
      uncommittedPaths(project),
      currentBranch(project),
      deadWorktrees(project),
      ask(project, "remote"),
    ]);
    const note = (found: Omit<Report, "line">): void => report({ path: ".", line: 1, key: "", ...found });

    if (changed.length > 0) {
      const severity = changed.length > MANY_FILES ? "low" : "info";
      note({
        messageId: "dirty",
        data: { files: count(changed.length, "file") },
        evidence: listSome(changed),
        severity,
        fixHint: "Commit or stash them.",
      });
    }
    if (branch?.upstream && branch.behind > 0) {
      note({
        messageId: "behind",
        data: { branch: branch.name, commits: count(branch.behind, "commit"), upstream: branch.upstream },
        evidence: `${branch.behind} behind and ${branch.ahead} ahead, as of the last fetch`,
        fixHint: "Pull, so that lanes start from current code.",
        mechanical: canFastForward(branch, changed.length) === true,
      });
    }
    if (branch && !branch.upstream && remotes) {
      const evidence = `remotes: ${remotes.replaceAll("\n", ", ")}`;
      note({
        messageId: "unpushed",
        data: { branch: branch.name },
        evidence,
        severity: "info",
        fixHint: "Push it with --set-upstream.",
      });
    }
    for (const { folder, detachedAt } of dead)
      note({
        messageId: "dead",
        data: { folder },
        key: folder,
        evidence: folder,
        mechanical: !(await riskOfPruning(project, { folder, detachedAt })),
      });
  },
} satisfies Detector;
