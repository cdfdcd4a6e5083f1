// Merges lanes one at a time in a worktree of its own. The branch only ever holds merges whose gates held.
import { randomUUID } from "node:crypto";
import { type Check, type CheckRun, type Evidence, type Host, type Lane, UserError } from "@bundlebox/core";
import { fallbackIdentity, git, gitList, isAncestor, type Repo, tryGit } from "@bundlebox/lib-git";
import { ensureWorktree, inLane, lastLines, openWorkshop, removeWorktree } from "@bundlebox/lib-lane";
import { describeStep, inRunningOrder } from "@bundlebox/lib-project";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { listSome } from "@bundlebox/lib-text";
import { breakageOf, evidenceOf } from "./compare.ts";
import { INTEGRATIONS } from "./proof.ts";

export type Workplace = Pick<Lane, "id" | "branch" | "worktree" | "base" | "install" | "seed" | "checks">;

export interface Candidate {
  id: string;
  title: string;
  branch: string;
  head: string;
  /** Its own --checks. */
  checks: Check[];
  /** The tests and commands that proved it. */
  proofs: string[];
}

export interface SetAside {
  id: string;
  reason: "unproven" | "conflict" | "red";
  detail: string;
}

export interface Merges {
  /** Null when nothing could be merged, and the branch is then not kept. */
  head: string | null;
  merged: string[];
  setAside: SetAside[];
  evidence: Evidence[];
}

export async function mergeLanes(host: Host, place: Workplace, candidates: Candidate[]): Promise<Merges> {
  const lane: Lane = {
    ...place,
    title: "",
    wave: 1,
    units: [],
    files: [],
    conflictsWith: [],
    projected: 0,
    prompt: "",
  };
  const result: Merges = { head: null, merged: [], setAside: [], evidence: [] };
  const progress = (text: string | null): void => host.notify({ type: "progress", key: lane.id, text });
  try {
    await ensureWorktree(host, lane);
    const workshop = await openWorkshop(
      host,
      { lane, runId: lane.id, root: host.root, tag: `${randomUUID()}/` },
      progress,
    );
    let before = await workshop.check(lane.base, lane.checks, "the base");
    refuseBrokenBase(host, before);

    for (const candidate of candidates) {
      const { id } = candidate;
      const { commit, fault } = await mergeOnto(inLane(lane, host.env), result.head ?? lane.base, candidate);
      if (commit === undefined) {
        result.setAside.push({ id, reason: "conflict", detail: fault ?? "" });
        continue;
      }
      const together = candidates.filter((each) => each === candidate || result.merged.includes(each.id));
      const checks = inRunningOrder([...lane.checks, ...together.flatMap((each) => each.checks)]);
      const after = await workshop.check(commit, checks, id);
      const breakage = breakageOf(
        before,
        after,
        together.flatMap(({ proofs }) => proofs),
      );
      if (breakage) {
        result.setAside.push({
          id,
          reason: "red",
          detail: `${breakage.reason}\n${lastLines(breakage.output, 6)}`.trim(),
        });
        continue;
      }
      await git(host, ["update-ref", `refs/heads/${lane.branch}`, commit, result.head ?? lane.base]);
      before = after;
      Object.assign(result, { head: commit, merged: [...result.merged, id], evidence: evidenceOf(after) });
      const { merged: lanes, evidence } = result;
      host.ledger.append(INTEGRATIONS, "git.integrated", {
        branch: lane.branch,
        head: commit,
        lanes,
        evidence,
      });
    }
    return result;
  } finally {
    progress(null);
    await removeWorktree(host, lane);
    if (!result.head) await tryGit(host, ["update-ref", "-d", `refs/heads/${lane.branch}`, lane.base]);
  }
}

function refuseBrokenBase(host: Host, runs: CheckRun[]): void {
  const unusable = runs.find(
    ({ check, outcome }) => check.role === "install" || !["passed", "failed"].includes(outcome),
  );
  if (unusable)
    throw new UserError(
      `"${describeStep(unusable.check)}" does not work on the base (${unusable.outcome}):\n${lastLines(unusable.output, 10)}`,
      `Correct it; "${host.bin} gates" shows where it comes from.`,
    );
}

async function mergeOnto(
  worktree: Repo,
  onto: string,
  { id, title, head }: Candidate,
): Promise<{ commit?: string; fault?: string }> {
  if (await isAncestor(worktree, head, onto)) return { commit: onto };
  await git(worktree, ["checkout", "--quiet", "--force", "--detach", onto]);
  const flags = [
    "--no-ff",
    "--no-edit",
    "--no-gpg-sign",
    "--no-verify-signatures",
    "--message",
    `Merge ${id}: ${maskSecrets(title)}`,
  ];
  const { ok, stderr } = await tryGit(worktree, [
    ...(await fallbackIdentity(worktree)),
    "-c",
    "rerere.enabled=false",
    "merge",
    ...flags,
    head,
  ]);
  if (ok) return { commit: await git(worktree, ["rev-parse", "HEAD"]) };
  const conflicts = await gitList(worktree, ["diff", "--name-only", "--diff-filter=U", "-z"]);
  await tryGit(worktree, ["merge", "--abort"]);
  return { fault: conflicts.length > 0 ? `in ${listSome(conflicts)}` : stderr.trim() };
}
