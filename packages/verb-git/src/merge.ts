import { type Host, isUserError, type PlannedCommand } from "@bundlebox/core";
import { count, listSome } from "@bundlebox/lib-text";
import { isProtected } from "./branches.ts";
import { type Repository, rest } from "./gh.ts";
import { applyLine, describePlan, type Guarded, nextAfterPlan, present } from "./guarded.ts";
import { proofOf } from "./proof.ts";
import { findPull, openThreads, type Pull, PULL_INPUT, reviewsOf } from "./pulls.ts";
import { isMarkedUnproven, notOpen, unmetChecks } from "./readiness.ts";
import { checksOf } from "./remote-checks.ts";

const input = {
  ...PULL_INPUT,
  overrideGate: {
    type: "boolean",
    default: false,
    summary: "Merge despite checks, reviews and proof; GitHub's own rules still hold",
  },
} as const;

interface Plan extends Guarded {
  repository: Repository;
  number: number;
  title: string;
  head: string;
  base: string;
  method: string;
  /** The branch to delete on GitHub afterwards. */
  deletes: string | null;
}

const command: PlannedCommand<typeof input, Plan, Plan & { merged: boolean; failure?: string }> = {
  effect: "write",
  input,

  async plan({ number: typed, overrideGate }, host) {
    const { repository, pull } = await findPull(host, typed);
    const {
      number,
      title,
      headRefName: branch,
      headRefOid: head,
      baseRefName: base,
      state,
      mergeable,
    } = pull;
    const settings = host.config.git;
    const unmet = state === "OPEN" ? await unmetGates(host, repository, pull) : [];
    const isOurs =
      !pull.isCrossRepository &&
      branch !== repository.defaultBranch &&
      !(await isProtected(host, branch, undefined));
    return {
      repository,
      number,
      title,
      head,
      base,
      method: settings.merge_method,
      deletes: settings.delete_branch && isOurs ? branch : null,
      warnings: overrideGate ? unmet.map((gate) => `Overridden: ${gate}`) : [],
      refusals: [
        ...notOpen(pull),
        ...present([
          !settings.allow_merge && "git.allow_merge is off.",
          pull.isDraft && `It is a draft. Run "${host.bin} git ready ${number}".`,
          mergeable === "CONFLICTING" && `It conflicts with ${base}.`,
          state === "OPEN" &&
            mergeable === "UNKNOWN" &&
            "GitHub is still looking for conflicts. Try again shortly.",
        ]),
        ...(overrideGate ? [] : unmet),
      ],
      applyWith: applyLine(["git", "merge", String(number)], { "--override-gate": overrideGate }),
    };
  },
  renderPlan(plan, view) {
    const { number, head, base, method, deletes, title } = plan;
    const afterwards = deletes ? `, then delete ${deletes} on GitHub` : "";
    return describePlan(
      plan,
      `Merge #${number} at ${head.slice(0, 8)} into ${base} (${method})${afterwards}: ${title}`,
      view,
    );
  },
  nextAfterPlan,

  async apply(plan, host) {
    if (plan.refusals.length > 0) return { ...plan, merged: false };
    const { repository, number, head, method, deletes } = plan;
    // With the commit named, GitHub refuses if anything was pushed after the gates were read.
    const failure = await failureOf(
      rest(host, repository, "PUT", `pulls/${number}/merge`, { sha: head, merge_method: method }),
    );
    if (failure) return { ...plan, merged: false, failure };
    const ref = deletes?.split("/").map(encodeURIComponent).join("/");
    const kept = ref && (await failureOf(rest(host, repository, "DELETE", `git/refs/heads/${ref}`)));
    // The repository may be set to delete merged branches itself.
    if (kept && !kept.includes("Reference does not exist"))
      host.notify({ type: "warning", text: `${deletes} was not deleted: ${kept}` });
    return { ...plan, merged: true };
  },
  render: ({ merged, failure = "", number, base }, view) =>
    merged
      ? `${view.good("Merged")} #${number} into ${base}.`
      : `${view.bad("Not merged.")} ${failure}`.trim(),
  exitCode: ({ merged }) => (merged ? 0 : 1),
  next: ({ merged, number }) => (merged ? "lanes clean --unmerged" : `git review ${number}`),
};

async function failureOf(call: Promise<unknown>): Promise<string | undefined> {
  try {
    await call;
    return undefined;
  } catch (error) {
    if (!isUserError(error)) throw error;
    return error.message;
  }
}

async function unmetGates(host: Host, repository: Repository, pull: Pull): Promise<string[]> {
  const [checks, reviews, threads] = await Promise.all([
    checksOf(host, repository, pull),
    reviewsOf(host, repository, pull),
    openThreads(host, repository, pull),
  ]);
  const needed = host.config.git.require_approvals;
  const approvals = reviews.filter(
    ({ state, commit }) => state === "APPROVED" && commit?.oid === pull.headRefOid,
  ).length;
  const objectors = reviews
    .filter(({ state }) => state === "CHANGES_REQUESTED")
    .map(({ author }) => author?.login ?? "a deleted account");
  const isUnchecked =
    checks.every(({ state }) => state === "skipped") &&
    (await proofOf(host, { branch: pull.headRefName, head: pull.headRefOid })).lack !== null;
  return present([
    ...unmetChecks(checks),
    isUnchecked && "Nothing has checked its last commit, on GitHub or here.",
    isMarkedUnproven(pull) && "It is marked unproven.",
    approvals < needed &&
      `Its last commit has ${approvals} of ${count(needed, "approval")} (git.require_approvals).`,
    objectors.length > 0 && `Changes are requested by ${listSome(objectors)}.`,
    threads.length > 0 && `${count(threads.length, "review thread is", "review threads are")} unresolved.`,
  ]);
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "git merge": typeof command;
  }
}
