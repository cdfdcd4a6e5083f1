import { randomBytes } from "node:crypto";
import path from "node:path";
import { type Host, type PlannedCommand, UserError } from "@bundlebox/core";
import { headCommit, isAncestor, openTree, uncommittedPaths } from "@bundlebox/lib-git";
import {
  branchTip,
  checkSeed,
  findLane,
  findPlan,
  laneOf,
  laneRecords,
  lanesFolder,
  reconcile,
} from "@bundlebox/lib-lane";
import { describeStep, inferProject } from "@bundlebox/lib-project";
import { count, indent, listSome, table } from "@bundlebox/lib-text";
import { isProtected, remoteFor } from "./branches.ts";
import { applyLine, describePlan, type Guarded, nextAfterPlan, present } from "./guarded.ts";
import { type Candidate, mergeLanes, type Merges, type SetAside, type Workplace } from "./merge-lanes.ts";
import { lackOf } from "./proof.ts";

const input = {
  lanes: {
    type: "list",
    positional: true,
    summary: "The lanes, in order; by default, every proven one that you have not merged",
  },
} as const;

interface Plan extends Workplace, Guarded {
  lanes: Candidate[];
  setAside: SetAside[];
}

const command: PlannedCommand<typeof input, Plan, Merges & { branch: string | null; refusals: string[] }> = {
  effect: "write",
  input,

  async plan({ lanes: named }, host) {
    const base = await headCommit(host);
    await reconcile(host);
    const { lanes, setAside } = await candidatesFor(host, base, named);
    const { install, checks } = await inferProject(await openTree(host, base), host);
    const { seed } = host.config.kernel;
    checkSeed(host.root, seed);
    const id = `integrate-${randomBytes(3).toString("hex")}`;
    const branch = host.config.git.branch_prefix + id;
    if (await isProtected(host, branch, await remoteFor(host, branch)))
      throw new UserError(
        `${branch} would be a protected branch.`,
        "Change git.branch_prefix or git.protected.",
      );
    const leftOut = await uncommittedPaths(host);
    return {
      id,
      branch,
      worktree: path.join(lanesFolder(host), id),
      base,
      install,
      seed,
      checks,
      lanes,
      setAside,
      warnings: present([
        checks.length === 0 && "The project has no gates, so only the lanes' own checks run.",
        leftOut.length > 0 && `Uncommitted changes are left out: ${listSome(leftOut)}.`,
      ]),
      refusals: present([lanes.length === 0 && "There is no proven lane to merge."]),
      applyWith: applyLine(["git", "integrate", ...lanes.map((lane) => lane.id)], {}),
    };
  },
  renderPlan(plan, view) {
    const rows = [
      ...plan.lanes.map(({ id, title }) => ["merge", `${id}  ${title}`]),
      ...plan.setAside.map(({ detail }) => ["set aside", detail]),
      ...plan.install.map((step) => ["install", describeStep(step)]),
      ...[...plan.checks, ...plan.lanes.flatMap(({ checks }) => checks)].map((check) => [
        check.role,
        describeStep(check),
      ]),
    ].map(([label = "", text = ""]) => [view.dim(label), text]);
    const heading = `Merge ${count(plan.lanes.length, "lane")} into a new branch from ${plan.base.slice(0, 8)}, with the gates after each:`;
    return describePlan(plan, `${heading}\n${indent(table(rows))}`, view);
  },
  nextAfterPlan,

  async apply({ id, branch, worktree, base, install, seed, checks, lanes, setAside, refusals }, host) {
    if (refusals.length > 0)
      return { branch: null, head: null, merged: [], setAside, evidence: [], refusals };
    host.ledger.require("writable");
    const result = await mergeLanes(host, { id, branch, worktree, base, install, seed, checks }, lanes);
    return {
      branch: result.head && branch,
      ...result,
      setAside: [...setAside, ...result.setAside],
      refusals,
    };
  },
  render({ branch, merged, setAside, evidence }, view) {
    const rows = [
      ...merged.map((id) => [id, view.good("merged")]),
      ...setAside.map(({ id, reason, detail }) => [id, view.bad(`set aside (${reason})`), detail]),
    ];
    const held = evidence.map(({ subject, summary }) => indent(`${subject}: ${summary}`));
    const outcome = branch
      ? `${branch} holds ${count(merged.length, "lane")}. Your checkout is as it was.`
      : "Nothing was merged.";
    return present([table(rows), outcome, ...held]).join("\n");
  },
  exitCode: ({ merged, setAside }) => (merged.length > 0 && setAside.length === 0 ? 0 : 1),
  next: ({ branch }) => (branch ? `git pr --branch ${branch}` : "lanes list"),
};

async function candidatesFor(
  host: Host,
  base: string,
  named: string[] | undefined,
): Promise<Pick<Plan, "lanes" | "setAside">> {
  const records =
    named?.map((name) => findLane(host, name)) ??
    laneRecords(host).filter(({ verdict }) => verdict?.status === "proven");
  const found: Pick<Plan, "lanes" | "setAside"> = { lanes: [], setAside: [] };
  for (const record of new Map(records.map((each) => [each.id, each])).values()) {
    const { id, title, branch, evidence } = record;
    const head = await branchTip(host, record);
    if (!head && named) throw new UserError(`The lane ${id} has no branch.`, `See "${host.bin} lanes list".`);
    if (!head) continue;
    const lack = lackOf(host, record, head);
    // A lane from another branch of the user's would bring that branch's commits with it.
    if (!named && !(await isAncestor(host, record.base, base))) continue;
    if (lack) found.setAside.push({ id, reason: "unproven", detail: lack });
    else if (!(await isAncestor(host, head, base))) {
      const checks = laneOf(findPlan(host, record.runId), record).checks.filter(
        ({ role }) => role === "check",
      );
      const proofs = evidence.filter(({ effect }) => effect === "proves").map(({ subject }) => subject);
      found.lanes.push({ id, title, branch, head, checks, proofs });
    }
  }
  return found;
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "git integrate": typeof command;
  }
}
