import path from "node:path";
import { type Host, type PlannedCommand, UserError } from "@bundlebox/core";
import {
  changesBetween,
  git,
  ignoredAmong,
  type Repo,
  resolveCommit,
  tryGit,
  uncommittedPaths,
} from "@bundlebox/lib-git";
import { findPlan, hasWorktree, inLane, laneOf } from "@bundlebox/lib-lane";
import { findSecrets, maskSecrets } from "@bundlebox/lib-secrets";
import { count, indent, listSome } from "@bundlebox/lib-text";
import picomatch from "picomatch";
import { chooseBranch, currentBranch } from "./branches.ts";
import { commitOnly, type Committed, isMidMerge, type Selection } from "./committing.ts";
import { applyLine, describePlan, type Guarded, nextAfterPlan, present } from "./guarded.ts";
import { secretsInCheckout } from "./secrets.ts";
import { titleOf } from "./titles.ts";

const input = {
  scope: { type: "list", commas: true, default: [], summary: "The files, folders or globs to commit" },
  lane: { type: "string", summary: "Commit your edits in this lane's worktree; its files are the scope" },
  message: { type: "string", summary: "The commit message; for a lane, its title by default" },
} as const;

interface Plan extends Guarded, Selection {
  root: string;
  lane?: string;
  branch: string;
}

const command: PlannedCommand<typeof input, Plan, Plan & Committed> = {
  effect: "write",
  input,

  async plan({ scope, lane, message: typed }, host) {
    if (lane === undefined && scope.length === 0)
      throw new UserError(
        "A commit needs a scope.",
        'Give --scope with its files or folders ("." for all here), or --lane.',
      );
    const { repo, branch, id, owned = [], title } = await placeFor(host, lane);
    const message = typed?.trim() || title;
    if (!message) throw new UserError("A commit needs a message.", 'Give --message "what changed and why".');

    const entries = scope.map((entry) => fromRoot(host, entry));
    const changed = [...new Set(await uncommittedPaths(repo))];
    const files = changed.filter(
      (file) => owned.includes(file) || entries.some((entry) => covers(entry, file)),
    );
    const unused = scope.filter((_, at) => !changed.some((file) => covers(entries[at] ?? "", file)));
    const untracked = await ignoredAmong(repo, files);
    const secrets = await secretsInCheckout(repo, files);
    const chosen = new Set(files);
    const shown = (text: string): string => (hasSecret(text) ? maskSecrets(text) : text);
    return {
      root: repo.root,
      lane: id,
      branch,
      message: shown(message),
      files,
      untracked: [...untracked],
      leftOut: changed.filter((file) => !chosen.has(file)),
      warnings: present([
        files.length > 0 && unused.length > 0 && `Nothing has changed in ${listSome(unused)}.`,
      ]),
      refusals: present([
        files.length === 0 && "Nothing in the scope has changed.",
        (await isMidMerge(repo)) && "A merge is under way. Finish it with git itself.",
        secrets.length > 0 &&
          `${listSome(secrets)}. Leave that out, or if it is no secret, commit with git itself.`,
        hasSecret(message) && "The message holds a secret.",
      ]),
      applyWith: applyLine(["git", "commit"], {
        "--lane": id,
        "--scope": scope,
        "--message": typed && shown(typed),
      }),
    };
  },
  renderPlan(plan, view) {
    const { branch, message, files, leftOut } = plan;
    const lines = present([
      message,
      listSome(files, 20),
      leftOut.length > 0 && view.dim(`left out: ${listSome(leftOut)}`),
    ]);
    return describePlan(
      plan,
      `Commit ${count(files.length, "file")} on ${branch}:\n${indent(lines.join("\n"))}`,
      view,
    );
  },
  nextAfterPlan,

  async apply(plan, host) {
    if (plan.refusals.length > 0) return { ...plan, commit: null, addedByHooks: [] };
    const repo = { root: plan.root, env: host.env };
    if (!plan.lane) return { ...plan, ...(await commitOnly(repo, plan)) };
    // Between commands a lane's worktree is detached, so that its branch is free to check out.
    await git(repo, ["switch", "--quiet", plan.branch]);
    const committed = await commitOnly(repo, plan).finally(() =>
      tryGit(repo, ["switch", "--quiet", "--detach"]),
    );
    return { ...plan, ...committed };
  },
  render({ commit: id, failure, files, addedByHooks }, view) {
    if (!id) return `${view.bad("Not committed.")}${failure ? `\n${indent(failure)}` : ""}`;
    const added = addedByHooks.length > 0 ? ` Your hooks also added ${listSome(addedByHooks)}.` : "";
    return `${view.good("Committed")} ${count(files.length, "file")} as ${id.slice(0, 8)}.${added}`;
  },
  exitCode: ({ commit: id }) => (id ? 0 : 1),
  next: ({ commit: id, lane }) => (!id ? undefined : lane ? `finish ${lane}` : "git status"),
};

async function placeFor(
  host: Host,
  name: string | undefined,
): Promise<{ repo: Repo; branch: string; id?: string; owned?: string[]; title?: string }> {
  const { lane: record, branch, head } = name === undefined ? {} : await chooseBranch(host, { lane: name });
  if (!record || !branch || !head) {
    const current = await currentBranch(host);
    if (!current) throw new UserError("No branch is checked out.", "Switch to one, or give --lane.");
    return { repo: host, branch: current };
  }
  const repo = inLane(record, host.env);
  if (!(await hasWorktree(host, record)) || (await resolveCommit(repo, "HEAD")) !== head)
    throw new UserError(
      `The worktree of ${record.id} is not at its branch.`,
      `Run "${host.bin} finish ${record.id}" first.`,
    );
  const lane = laneOf(findPlan(host, record.runId), record);
  const touched = (await changesBetween(host, record.base, head)).map((change) => change.path);
  return { repo, branch, id: record.id, owned: [...lane.files, ...touched], title: titleOf(host, lane) };
}

function hasSecret(text: string): boolean {
  return findSecrets(text, "", { sureOnly: true }).length > 0;
}

function fromRoot({ root, cwd }: Host, typed: string): string {
  const relative = path.relative(root, path.resolve(cwd, typed)).replaceAll(path.sep, "/");
  if (/^\.\.(?:\/|$)/.test(relative) || path.isAbsolute(relative))
    throw new UserError(`${typed} is outside the repository.`, "Give paths inside it.");
  return relative;
}

/** Only `*` makes a glob, since brackets and parentheses are common in real names. */
function covers(entry: string, file: string): boolean {
  if (entry === "" || `${file}/`.startsWith(`${entry}/`)) return true;
  const glob = entry.replaceAll(/[\\()[\]{}?+!@|^$"]/g, "\\$&");
  return entry.includes("*") && picomatch.isMatch(file, glob, { dot: true });
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "git commit": typeof command;
  }
}
