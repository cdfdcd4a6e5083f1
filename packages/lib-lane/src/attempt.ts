import {
  type Attempt,
  type AttemptRequest,
  type CheckRun,
  type Evidence,
  type Host,
  type LaneJob,
  type LaneSink,
  UserError,
} from "@bundlebox/core";
import { git } from "@bundlebox/lib-git";
import { endTree } from "@bundlebox/lib-process";
import { maskData } from "@bundlebox/lib-secrets";
import { listSome } from "@bundlebox/lib-text";
import type { Policy } from "@bundlebox/lib-verdict";
import type { Journal } from "./journal.ts";
import { streamOf } from "./records.ts";
import { saveWork } from "./save.ts";
import type { Workshop } from "./workshop.ts";
import { holdBranch, refuseIfHeld } from "./worktree.ts";

/** A lane that is prepared, with its base checked. */
export interface Driving {
  host: Host;
  job: LaneJob;
  sink: LaneSink;
  journal: Journal;
  /** Added to the lane's evidence, however it ends. */
  notes: Evidence[];
  workshop: Workshop;
  onBase: CheckRun[];
  policy: Policy | null;
}

/** Runs the agent once, and commits whatever it leaves. */
export async function makeAttempt(
  driving: Driving,
  request: AttemptRequest,
): Promise<{ attempt: Attempt; head: string }> {
  const { host, job, sink, workshop } = driving;
  const [stream, lane] = [streamOf(job.runId), job.lane.id];
  host.signal.throwIfAborted();
  await holdBranch(host, job.lane);
  driving.journal.attemptStarted(request.number);
  let attempt: Attempt | undefined;
  let head: string;
  try {
    attempt = await workshop.lend(async () => {
      const started = performance.now();
      const answer = await host.hooks.first("run", request);
      return answer && { ...answer, seconds: Math.round(performance.now() - started) / 1000 };
    });
    if (!attempt)
      throw new UserError("No plugin answered the run hook.", "Add @bundlebox/verb-run to the distribution.");
    sink.record(stream, "attempt.finished", { lane, attempt: maskData(attempt) });
  } finally {
    await endTree(job.tag);
    head = await saveWork(host, job.lane);
    sink.record(stream, "lane.committed", { lane, head });
  }
  host.signal.throwIfAborted();
  await setAsideIgnored(driving);
  return { attempt, head };
}

export async function setAsideIgnored({
  job: { runId, lane },
  workshop,
  notes,
}: Pick<Driving, "job" | "workshop" | "notes">): Promise<void> {
  // What bundlebox's hooks leave in a lane is no news.
  const moved = (await workshop.setAsideIgnored()).filter(
    (file) => !/^\.bundlebox\/(?:out\/|var\/|$)/.test(file),
  );
  const summary = `${listSome(moved)} cannot be on the branch, so the lane was judged without; kept in .bundlebox/var/runs/${runId}/${lane.id}.ignored`;
  if (moved.length > 0 && !notes.some((note) => note.summary === summary))
    notes.push({ effect: "note", subject: "ignored files", summary });
}

/** Makes the worktree a commit, installed and built. */
export async function showCommit({ job, workshop }: Driving, commit: string): Promise<void> {
  const builds = job.lane.checks.filter(({ role }) => role === "build");
  await workshop.check(commit, builds, "the lane");
}

/** Moves the branch and the worktree to another commit. */
export async function moveBranch(driving: Driving, from: string, to: string): Promise<void> {
  const { host, job } = driving;
  await refuseIfHeld(host, job.lane);
  await git(host, ["update-ref", "-m", "bundlebox: restore", `refs/heads/${job.lane.branch}`, to, from]);
  await showCommit(driving, to);
}

/** Goes back to the checkpoint. Says where the work that this removes is kept. */
export async function restore(
  driving: Driving,
  { head, checkpoint, number }: { head: string; checkpoint: string; number: number },
): Promise<string | undefined> {
  if (head === checkpoint) return undefined;
  const kept = `refs/bundlebox/removed/${driving.job.lane.id}/${number}`;
  await git(driving.host, ["update-ref", kept, head]);
  await moveBranch(driving, head, checkpoint);
  return `its work is kept at ${kept}`;
}
