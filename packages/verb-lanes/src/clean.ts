import type { Host, PlannedCommand } from "@bundlebox/core";
import { changesBetween, git, isAncestor, listTree, resolveCommit } from "@bundlebox/lib-git";
import {
  branchTip,
  findLane,
  hasStarted,
  editedSubmodules,
  hasStrayCommits,
  hasWorktree,
  holderOf,
  inLane,
  type LaneRecord,
  laneRecords,
  looseFiles,
  reconcile,
  removeWorktree,
  saveWork,
} from "@bundlebox/lib-lane";
import { count, table } from "@bundlebox/lib-text";

const input = {
  lanes: { type: "list", positional: true, summary: "The lanes to clean; by default, all" },
  unmerged: {
    type: "boolean",
    default: false,
    summary: "Also remove worktrees with unmerged work, after committing it to their branches, which stay",
  },
} as const;

interface Cleaning extends Pick<LaneRecord, "id" | "title" | "branch" | "worktree" | "base"> {
  action: "remove" | "remove-worktree" | "keep";
  tip: string | undefined;
  /** What would be lost if it were removed. */
  holds: string[];
  isLoose: boolean;
}

interface Plan {
  lanes: Cleaning[];
  applyWith: string;
}

const command: PlannedCommand<typeof input, Plan, Plan> = {
  effect: "write",
  input,

  async plan({ lanes: named, unmerged }, host) {
    await reconcile(host);
    const found = named?.map((name) => findLane(host, name)) ?? laneRecords(host).filter(hasStarted);
    const records = [...new Map(found.map((record) => [record.id, record])).values()];
    const lanes: Cleaning[] = [];
    for (const record of records.filter(({ head, claim }) => head !== null || claim))
      lanes.push(...(await planFor(host, record, unmerged)));
    return {
      lanes,
      applyWith: ["lanes clean", ...(named ?? []), ...(unmerged ? ["--unmerged"] : []), "--apply"].join(" "),
    };
  },
  renderPlan: ({ lanes }) => describe(lanes, "remove"),
  nextAfterPlan: ({ lanes, applyWith }) =>
    lanes.some(({ action }) => action !== "keep") ? applyWith : undefined,

  async apply(plan, host) {
    for (const lane of plan.lanes.filter(({ action }) => action !== "keep")) {
      if (lane.isLoose) await saveWork(host, lane);
      await removeWorktree(host, lane);
      if (lane.action === "remove" && lane.tip)
        await git(host, ["update-ref", "-d", `refs/heads/${lane.branch}`, lane.tip]);
    }
    return plan;
  },
  render: ({ lanes }) => describe(lanes, "removed"),
  next: () => "lanes list",
};

async function planFor(host: Host, record: LaneRecord, unmerged: boolean): Promise<Cleaning[]> {
  const { id, title, branch, worktree, base } = record;
  const [tip, isPresent] = [await branchTip(host, record), await hasWorktree(host, record)];
  if (!tip && !isPresent) return [];
  const inWorktree = inLane(record, host.env);
  const loose = isPresent ? await looseFiles(inWorktree) : [];
  const worktreeHead = isPresent ? await resolveCommit(inWorktree, "HEAD") : undefined;
  const isOffBranch = isPresent && (await hasStrayCommits(host, record));
  // A submodule's edits and commits live in the worktree alone, so no branch can stand in for it.
  const submodules = isPresent
    ? [...(await editedSubmodules(inWorktree)), ...(await movedSubmodules(host, base, tip))]
    : [];
  const isHeld = (await holderOf(host, record)) !== undefined;

  const holds = [
    (record.claim ?? record.dispatch) && "it is running",
    isHeld && `${branch} is checked out`,
    tip !== undefined && tip !== base && !(await isMerged(host, tip)) && `unmerged commits on ${branch}`,
    submodules.length > 0 && `work in the submodule ${submodules[0]} of ${worktree}`,
    isOffBranch && `commits in ${worktree} that are on no branch`,
    loose.length > 0 && `${count(loose.length, "uncommitted file")} in ${worktree}`,
  ].filter((reason) => typeof reason === "string");
  const isLoose = loose.length > 0 || isOffBranch;
  // Saving would move a branch that someone has checked out, or undo commits made on it since.
  const canSave = !isHeld && (!tip || (await isAncestor(host, tip, worktreeHead ?? tip)));
  const canLeave =
    unmerged &&
    isPresent &&
    submodules.length === 0 &&
    !record.claim &&
    worktree !== host.root &&
    (!isLoose || canSave);
  const action =
    holds.length === 0 && worktree !== host.root ? "remove" : canLeave ? "remove-worktree" : "keep";
  return [{ id, title, branch, worktree, base, action, tip, holds, isLoose }];
}

/** On some ref that is no lane's. A detached HEAD does not count, since the next checkout forgets it. */
async function isMerged(host: Host, commit: string): Promise<boolean> {
  const laneRefs = new Set(laneRecords(host).map(({ branch }) => `refs/heads/${branch}`));
  const holders = await git(host, [
    "for-each-ref",
    "--format=%(refname)",
    "--contains",
    commit,
    "refs/heads",
    "refs/tags",
  ]);
  return holders.split("\n").some((ref) => ref !== "" && !laneRefs.has(ref));
}

async function movedSubmodules(host: Host, base: string, tip = base): Promise<string[]> {
  const changed = new Set((await changesBetween(host, base, tip)).map(({ path }) => path));
  return (await listTree(host, tip)).flatMap(({ path, mode }) =>
    mode === "160000" && changed.has(path) ? path : [],
  );
}

function describe(lanes: Cleaning[], remove: string): string {
  const rows = lanes.map(({ id, action, branch, holds }) => {
    if (action === "keep") return [id, `kept: ${holds.join("; ") || "you are in it"}`];
    return [
      id,
      action === "remove"
        ? `${remove} its worktree and branch`
        : `${remove} its worktree; the work stays on ${branch}`,
    ];
  });
  return lanes.length > 0 ? table(rows) : "There is nothing to clean.";
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "lanes clean": typeof command;
  }
}
