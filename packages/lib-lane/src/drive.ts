import {
  type Attempt,
  type CheckRun,
  type Evidence,
  type Host,
  isUserError,
  type LaneJob,
  type LaneSink,
  messageOf,
  UserError,
} from "@bundlebox/core";
import { git } from "@bundlebox/lib-git";
import { endTree } from "@bundlebox/lib-process";
import { maskData } from "@bundlebox/lib-secrets";
import { listSome } from "@bundlebox/lib-text";
import { checkBase, describeBase, judge, type Judgement } from "./judge.ts";
import { streamOf } from "./records.ts";
import { openWorkshop, type Workshop } from "./workshop.ts";
import { saveUsersEdits, saveWork } from "./save.ts";
import { branchTip, ensureWorktree, holdBranch, releaseBranch, removeWorktree } from "./worktree.ts";

export interface Driving {
  job: LaneJob;
  sink: LaneSink;
}

/**
 * The only loop: prepare, check the base, admit, run one attempt, commit, gather evidence, decide.
 * It always records how the lane ended. It then throws if the fault lay in the set-up, so that the run can stop.
 */
export async function driveLane(host: Host, driving: Driving): Promise<void> {
  const { job, sink } = driving;
  const { lane } = job;
  const notes: Evidence[] = [];
  let judgement: Judgement;
  let fault: unknown;
  let hasSpent = false;
  try {
    judgement = await work(host, driving, notes, () => (hasSpent = true));
  } catch (error) {
    if (host.signal.aborted)
      judgement = { verdict: { status: "interrupted", reason: "interrupted" }, evidence: [] };
    else {
      fault = error;
      const why: Evidence = {
        effect: "note",
        subject: "set-up",
        summary: messageOf(error),
        ...(isUserError(error) && { detail: error.fix }),
      };
      judgement = { verdict: { status: "interrupted", reason: "setup" }, evidence: maskData([why]) };
    }
  }

  await endTree(job.tag);
  await releaseBranch(host, lane);
  let head = (await branchTip(host, lane)) ?? null;
  if (fault && !hasSpent && !job.earlier && !job.judgeOnly && head === lane.base) {
    await removeWorktree(host, lane);
    await git(host, ["update-ref", "-d", `refs/heads/${lane.branch}`, lane.base]);
    head = null;
  }
  sink.record(streamOf(job.runId), "lane.finished", {
    lane: lane.id,
    head,
    verdict: judgement.verdict,
    evidence: [...judgement.evidence, ...notes],
  });
  sink.progress(lane.id, null);
  if (fault) throw fault;
}

async function work(
  host: Host,
  driving: Driving,
  notes: Evidence[],
  onSpend: () => void,
): Promise<Judgement> {
  const { job, sink } = driving;
  const { lane, judgeOnly } = job;
  const progress = (text: string): void => sink.progress(lane.id, text);
  const setAside = async (workshop: Workshop): Promise<void> => {
    const moved = await workshop.setAsideIgnored();
    const summary = `${listSome(moved)} cannot be on the branch, so the lane was judged without; kept in .bundlebox/var/runs/${job.runId}/${lane.id}.ignored`;
    if (moved.length > 0) notes.push({ effect: "note", subject: "ignored files", summary });
  };

  host.signal.throwIfAborted();
  progress("preparing the worktree");
  await ensureWorktree(host, lane);
  const workshop = await openWorkshop(host, job, progress);
  await saveUsersEdits(host, lane);
  await setAside(workshop);
  let head = (await branchTip(host, lane)) ?? lane.base;

  const onBase = await checkBase(lane, workshop);
  sink.record(streamOf(job.runId), "lane.checks", { lane: lane.id, checks: lane.checks });
  if (judgeOnly)
    return judge(host, {
      lane,
      workshop,
      head,
      onBase,
      ended: judgeOnly.ended,
      testsApproved: judgeOnly.testsApprovedAt === head,
    });
  for (const line of describeBase(onBase)) sink.say(lane.id, line);
  if (head !== lane.base) await workshop.check(head, lane.checks.filter(isBuild), "the lane");

  const request = { job, number: (job.earlier?.attempts ?? 0) + 1, env: workshop.env, sink };
  const refused = await host.hooks.first("admit", request);
  if (refused) {
    return {
      verdict: { status: "interrupted", reason: "refused" },
      evidence: [{ effect: "note", subject: "refused", summary: refused.refusal }],
    };
  }

  host.signal.throwIfAborted();
  await holdBranch(host, lane);
  onSpend();
  sink.record(streamOf(job.runId), "attempt.started", {
    lane: lane.id,
    number: request.number,
    agent: job.agent,
  });
  let attempt: Attempt | undefined;
  try {
    attempt = await workshop.lend(() => host.hooks.first("run", request));
    if (!attempt)
      throw new UserError("No plugin answered the run hook.", "Add @bundlebox/verb-run to the distribution.");
    sink.record(streamOf(job.runId), "attempt.finished", { lane: lane.id, attempt: maskData(attempt) });
  } finally {
    await endTree(job.tag);
    head = await saveWork(host, lane);
    sink.record(streamOf(job.runId), "lane.committed", { lane: lane.id, head });
  }

  host.signal.throwIfAborted();
  await setAside(workshop);
  return judge(host, { lane, workshop, head, onBase, ended: attempt.ended });
}

function isBuild({ role }: CheckRun["check"]): boolean {
  return role === "build";
}
