import {
  type Evidence,
  type Host,
  isUserError,
  type LaneJob,
  type LaneSink,
  messageOf,
} from "@bundlebox/core";
import { gateIdsOf, policyAt, refuseBrokenCollectors, refuseUnanswerable } from "@bundlebox/lib-bound";
import { git } from "@bundlebox/lib-git";
import { endTree } from "@bundlebox/lib-process";
import { maskData } from "@bundlebox/lib-secrets";
import { type Driving, setAsideIgnored } from "./attempt.ts";
import { checkBase, describeBase } from "./base.ts";
import { spentBy } from "./course.ts";
import { openJournal } from "./journal.ts";
import type { Judgement } from "./judge.ts";
import { judgeAsItStands, makeAttempts } from "./loop.ts";
import { streamOf } from "./records.ts";
import { saveUsersEdits } from "./save.ts";
import { openWorkshop } from "./workshop.ts";
import { branchTip, ensureWorktree, releaseBranch, removeWorktree } from "./worktree.ts";

const INTERRUPTED: Judgement = { verdict: { status: "interrupted", reason: "interrupted" }, evidence: [] };

/**
 * The only loop: prepare and check the base; then admit, run an attempt, commit, gather evidence, decide and act.
 * It always records how the lane ended. It then throws if the fault lay in the set-up, so that the run can stop.
 */
export async function driveLane(host: Host, driving: { job: LaneJob; sink: LaneSink }): Promise<void> {
  const { job, sink } = driving;
  const { lane } = job;
  const notes: Evidence[] = [];
  let judgement: Judgement;
  let fault: unknown;
  const journal = openJournal(host, job, sink);
  try {
    judgement = await work({ host, job, sink, journal, notes });
  } catch (error) {
    fault = host.signal.aborted ? undefined : error;
    judgement = host.signal.aborted ? INTERRUPTED : stoppedBy(error);
  }

  await endTree(job.tag);
  await releaseBranch(host, lane);
  let head = (await branchTip(host, lane)) ?? null;
  const isUntouched = !journal.hasAttempted() && !job.earlier && !job.judgeOnly && !job.inherited;
  if (fault && isUntouched && head === lane.base) {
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
  journal.close(judgement.verdict);
  sink.progress(lane.id, null);
  if (fault) throw fault;
}

function stoppedBy(error: unknown): Judgement {
  const why: Evidence = {
    effect: "note",
    subject: "set-up",
    summary: messageOf(error),
    ...(isUserError(error) && { detail: error.fix }),
  };
  return { verdict: { status: "interrupted", reason: "setup" }, evidence: maskData([why]) };
}

async function work(given: Pick<Driving, "host" | "job" | "sink" | "journal" | "notes">): Promise<Judgement> {
  const { host, job, sink } = given;
  const { lane } = job;
  const progress = (text: string): void => sink.progress(lane.id, text);

  host.signal.throwIfAborted();
  progress("preparing the worktree");
  const policy = await policyAt(host, lane.base);
  await ensureWorktree(host, lane);
  const workshop = await openWorkshop(host, job, progress);
  await saveUsersEdits(host, lane);
  await setAsideIgnored({ ...given, workshop });
  const head = (await branchTip(host, lane)) ?? lane.base;

  const onBase = await checkBase(lane, workshop);
  if (policy) {
    refuseUnanswerable(host, policy, gateIdsOf(workshop.asGates(onBase).map(({ check }) => check)));
    const place = {
      root: lane.worktree,
      env: workshop.env,
      goal: lane.title,
      changes: [],
      spent: spentBy([]),
    };
    progress("trying the policy's collectors on the base");
    await workshop.visit(() => refuseBrokenCollectors(host, policy, place));
  }
  sink.record(streamOf(job.runId), "lane.checks", { lane: lane.id, checks: lane.checks });

  const driving = { ...given, workshop, onBase, policy };
  if (job.judgeOnly) return judgeAsItStands(driving, head, job.judgeOnly);
  for (const line of describeBase(onBase)) sink.say(lane.id, line);
  return makeAttempts(driving, head);
}
