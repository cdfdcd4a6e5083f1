import { type Host, isUserError, type PlannedCommand } from "@bundlebox/core";
import { git, isAncestor, resolveCommit } from "@bundlebox/lib-git";
import { findPlan, laneOf } from "@bundlebox/lib-lane";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip, count, indent } from "@bundlebox/lib-text";
import { describeProof, withOurPart } from "./body.ts";
import { BRANCH_INPUT, type Branch, chooseBranch, currentBranch, unpushedCommits } from "./branches.ts";
import { findRepository, type Repository, rest } from "./gh.ts";
import { applyLine, describePlan, type Guarded, nextAfterPlan, present } from "./guarded.ts";
import { type Proof, proofOf } from "./proof.ts";
import { openPullOf, ownerOfBranch, setDraft } from "./pulls.ts";
import { planPush, type Push, push } from "./pushing.ts";
import { isLabelled } from "./readiness.ts";
import { UNPROVEN_LABEL } from "./settings.ts";
import { titleOf } from "./titles.ts";

const input = {
  ...BRANCH_INPUT,
  base: { type: "string", summary: "The branch to merge into; by default, the repository's default branch" },
  title: { type: "string", summary: "The title; by default, the lane's or the last commit's" },
  allowUnproven: { type: "boolean", default: false, summary: "Open unproven work too, as a labelled draft" },
} as const;

const MAX_TITLE_LENGTH = 256;

interface Plan extends Push, Guarded {
  repository: Repository;
  base: string;
  title: string;
  body: string;
  proven: boolean;
  draft: boolean;
  /** The branch's open pull request, which is brought up to date. */
  existing: { id: string; number: number; isDraft: boolean; isLabelled: boolean } | null;
}

interface Result extends Plan {
  number: number | null;
  url: string | null;
  failure?: string;
}

const command: PlannedCommand<typeof input, Plan, Result> = {
  effect: "write",
  input,

  async plan({ base: typedBase, title: typedTitle, allowUnproven, ...named }, host) {
    const chosen = await chooseBranch(host, named);
    const { branch, head } = chosen;
    const [pushing, proof] = [await planPush(host, chosen), await proofOf(host, chosen)];
    const repository = await findRepository(host);
    const open = await openPullOf(host, repository, branch);
    const base = typedBase ?? open?.baseRefName ?? (await baseFor(host, repository, pushing.remote, proof));
    const [lane] = proof.lanes;
    const carried = lane ? (await unpushedCommits(host, lane.base)).length : 0;
    const isEmpty =
      head === lane?.base || (await isAncestor(host, head, `refs/remotes/${pushing.remote}/${base}`));
    const title = typedTitle ?? open?.title ?? (await titleFor(host, chosen, proof));
    const proven = proof.lack === null;
    return {
      ...pushing,
      repository,
      base,
      title: clip(maskSecrets(title).replaceAll(/\s+/g, " ").trim(), MAX_TITLE_LENGTH),
      body: withOurPart(open?.body ?? "", await describeProof(host, head, proof)),
      proven,
      draft: !proven || (open?.isDraft ?? host.config.git.draft_pr),
      existing: open
        ? { id: open.id, number: open.number, isDraft: open.isDraft, isLabelled: isLabelled(open) }
        : null,
      warnings: present([
        carried > 0 && `It also publishes ${count(carried, "commit")} of yours that the work started from.`,
      ]),
      refusals: [
        ...pushing.refusals,
        ...present([
          pushing.refusals.length === 0 &&
            branch === repository.defaultBranch &&
            `${branch} is the default branch.`,
          isEmpty && `${branch} has nothing that ${base} lacks.`,
          !proven && !allowUnproven && `${proof.lack}. --allow-unproven opens it as a labelled draft.`,
        ]),
      ],
      applyWith: applyLine(["git", "pr"], {
        "--branch": branch,
        "--base": typedBase,
        "--title": typedTitle && maskSecrets(typedTitle),
        "--allow-unproven": allowUnproven,
      }),
    };
  },
  renderPlan(plan, view) {
    const { existing, draft, repository, remote, branch, base, title, body, refusals } = plan;
    const action = existing ? `update #${existing.number}` : `open a ${draft ? "draft " : ""}pull request`;
    const heading = `Push ${branch} to ${remote}, and ${action} into ${base} of ${repository.owner}/${repository.name}`;
    return describePlan(
      plan,
      refusals.length > 0 ? heading : `${heading}:\n\n${indent(`${view.bold(title)}\n\n${body}`)}`,
      view,
    );
  },
  nextAfterPlan,

  async apply(plan, host) {
    if (plan.refusals.length > 0) return { ...plan, number: null, url: null };
    const { repository, existing, title, body, base, branch, draft, proven } = plan;
    // Unproven commits must never stand in a pull request that reads as ready.
    if (existing && draft && !existing.isDraft) await setDraft(host, repository, existing.id, true);
    const failure = await push(host, plan);
    if (failure !== undefined) return { ...plan, number: null, url: null, failure };

    const head = `${await ownerOfBranch(host, repository, branch)}:${branch}`;
    const { number, html_url: url } = await rest<{ number: number; html_url: string }>(
      host,
      repository,
      existing ? "PATCH" : "POST",
      existing ? `pulls/${existing.number}` : "pulls",
      existing ? { title, body, base } : { title, body, base, head, draft },
    );
    const [hasLabel, needsLabel] = [existing?.isLabelled ?? false, !proven];
    if (hasLabel !== needsLabel) await setLabel(host, repository, number, needsLabel);
    return { ...plan, number, url };
  },
  render({ url, failure = "", existing, draft, proven }, view) {
    if (!url) return `${view.bad("No pull request.")} ${failure}`.trim();
    const kind = proven ? (draft ? " as a draft" : "") : " as an unproven draft";
    return `${view.good(existing ? "Updated" : "Opened")} ${url}${kind}.`;
  },
  exitCode: ({ url }) => (url ? 0 : 1),
  next: ({ number }) => (number ? `git review ${number}` : undefined),
};

/** Work that started from a pushed feature branch goes back into it, or its commits would be reviewed twice. */
async function baseFor(
  host: Host,
  { defaultBranch }: Repository,
  remote: string,
  { lanes: [lane] }: Proof,
): Promise<string> {
  const current = await currentBranch(host);
  const usual = await resolveCommit(host, `refs/remotes/${remote}/${defaultBranch}`);
  if (!lane || !current || !usual || (await isAncestor(host, lane.base, usual))) return defaultBranch;
  const holder = `refs/remotes/${remote}/${current}`;
  const isStartedThere =
    (await isAncestor(host, lane.base, holder)) && !(await isAncestor(host, lane.head ?? lane.base, "HEAD"));
  return isStartedThere ? current : defaultBranch;
}

async function titleFor(host: Host, { head }: Branch, { lanes }: Proof): Promise<string> {
  const [lane, other] = lanes;
  if (other) return `Integrate ${count(lanes.length, "lane")}`;
  if (lane) return titleOf(host, laneOf(findPlan(host, lane.runId), lane));
  return git(host, ["log", "-1", "--format=%s", head]);
}

/** Labels need rights that a fork's author lacks, and the description says the same. */
async function setLabel(host: Host, repository: Repository, number: number, isOn: boolean): Promise<void> {
  try {
    if (isOn) await rest(host, repository, "POST", `issues/${number}/labels`, { labels: [UNPROVEN_LABEL] });
    else await rest(host, repository, "DELETE", `issues/${number}/labels/${UNPROVEN_LABEL}`);
  } catch (error) {
    if (!isUserError(error)) throw error;
    const text = `The label "${UNPROVEN_LABEL}" could not be ${isOn ? "added" : "removed"}: ${error.message}`;
    host.notify({ type: "warning", text });
  }
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "git pr": typeof command;
  }
}
