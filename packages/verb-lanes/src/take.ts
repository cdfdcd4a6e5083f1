import { type PlannedCommand, UserError } from "@bundlebox/core";
import { changesBetween, git, gitList, isAncestor, tryGit, uncommittedPaths } from "@bundlebox/lib-git";
import { refuseIfRunning, streamOf } from "@bundlebox/lib-lane";
import { count, listSome } from "@bundlebox/lib-text";
import { LANE_INPUT, laneWithBranch } from "./shared.ts";

const input = {
  lane: LANE_INPUT,
  allowUnproven: { type: "boolean", default: false, summary: "Take it whatever its verdict" },
} as const;

interface Taking {
  id: string;
  runId: string;
  branch: string;
  head: string;
  into: string;
  files: string[];
  how: "fast-forward" | "merge" | "already-merged";
  allowUnproven: boolean;
  /** Why it will not be taken. */
  refusal?: string;
}

const command: PlannedCommand<typeof input, Taking, Taking & { taken: boolean; failure?: string }> = {
  effect: "write",
  input,

  async plan({ lane, allowUnproven }, host) {
    const { record, tip } = await laneWithBranch(host, lane);
    refuseIfRunning(record);
    const { id, runId, branch, verdict } = record;
    const files = (await changesBetween(host, record.base, tip)).map(({ path }) => path);
    const how = (await isAncestor(host, tip, "HEAD"))
      ? "already-merged"
      : (await isAncestor(host, "HEAD", tip))
        ? "fast-forward"
        : "merge";
    const inTheWay =
      how === "already-merged" ? [] : (await uncommittedPaths(host)).filter((path) => files.includes(path));
    const staged = how === "merge" ? await gitList(host, ["diff", "--cached", "--name-only", "-z"]) : [];
    if (inTheWay.length + staged.length > 0) {
      throw new UserError(
        `Your uncommitted changes are in the way: ${listSome([...new Set([...inTheWay, ...staged])])}.`,
        "Commit or stash them first.",
      );
    }

    let refusal: string | undefined;
    if (verdict?.status !== "proven") refusal = `${id} is ${verdict?.status} (${verdict?.reason})`;
    else if (record.head !== tip)
      refusal = `${branch} has moved since it was proven; "${host.bin} finish ${id}" judges it again`;
    const into = (await git(host, ["branch", "--show-current"])) || "HEAD";
    return {
      id,
      runId,
      branch,
      head: tip,
      into,
      files,
      how,
      allowUnproven,
      refusal: allowUnproven ? undefined : refusal,
    };
  },

  renderPlan({ branch, into, files, how, refusal }) {
    if (refusal) return `Not to be taken: ${refusal}. --allow-unproven takes it anyway.`;
    if (how === "already-merged") return `${into} already holds ${branch}.`;
    return `Merge ${branch} into ${into} (${how === "merge" ? "with a merge commit" : how}): ${listSome(files)}`;
  },
  nextAfterPlan: ({ id, refusal, allowUnproven }) =>
    refusal ? `lanes diff ${id}` : `lanes take ${id}${allowUnproven ? " --allow-unproven" : ""} --apply`,

  async apply(plan, host) {
    if (plan.refusal) return { ...plan, taken: false };
    if ((await tryGit(host, ["rev-parse", "--verify", "--quiet", "MERGE_HEAD"])).ok) {
      throw new UserError("A merge is already under way in your checkout.", "Finish or abort it first.");
    }
    const merge = [
      "merge",
      "--ff",
      "--no-edit",
      "--no-autostash",
      "--no-overwrite-ignore",
      "-m",
      `Merge branch '${plan.branch}'`,
      plan.head,
    ];
    const { ok, stdout, stderr } = await tryGit(host, merge, { hooks: true });
    if (!ok) {
      const conflicts = await gitList(host, ["diff", "--name-only", "--diff-filter=U", "-z"]);
      await tryGit(host, ["merge", "--abort"]);
      const why =
        conflicts.length > 0
          ? `it conflicts in ${listSome(conflicts)}`
          : `${stderr}${stdout.toString()}`.trim();
      return {
        ...plan,
        taken: false,
        failure: `${why}. Your checkout is as it was; "git merge ${plan.branch}" lets you do it by hand`,
      };
    }
    host.ledger.append(streamOf(plan.runId), "lane.taken", {
      lane: plan.id,
      head: plan.head,
      into: plan.into,
    });
    return { ...plan, taken: true };
  },

  render({ taken, failure, id, into, files, how }, view) {
    if (!taken) return failure ? `${view.bad("Not taken:")} ${failure}.` : view.bad("Not taken.");
    const caveat =
      how === "merge" ? " It was judged on an earlier commit, so run the gates on the merge." : "";
    return `${view.good("Taken:")} ${id} is in ${into} (${count(files.length, "file")}).${caveat}`;
  },
  exitCode: ({ taken }) => (taken ? 0 : 1),
  next: ({ taken, how, id }) =>
    !taken ? `lanes diff ${id}` : how === "merge" ? "gates run" : "lanes clean --apply",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "lanes take": typeof command;
  }
}
