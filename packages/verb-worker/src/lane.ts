// Runs one verified order on this worker's clone.
import { randomUUID } from "node:crypto";
import path from "node:path";
import { createBundlebox, type Host, isUserError, messageOf } from "@bundlebox/core";
import {
  type Fleet,
  latestRefs,
  type Order,
  type Pen,
  type Report,
  selfOf,
  sendBill,
  UnrecoverableError,
} from "@bundlebox/lib-fleet";
import { tryGit } from "@bundlebox/lib-git";
import { driveLane, streamOf } from "@bundlebox/lib-lane";
import { maskData } from "@bundlebox/lib-secrets";
import { aroundAttempts } from "./attempts.ts";
import type { Clone } from "./clone.ts";
import { openOutbox } from "./outbox.ts";
import { jobAfter } from "./successor.ts";

export const CANCELLED = "cancelled";

export interface Assignment {
  fleet: Fleet;
  worker: string;
  /** Opens the tag of every process that this worker starts. */
  tag: string;
  job: string;
  clone: Clone;
  pen: Pen;
  /** Its reason is CANCELLED, or else the lock is lost. */
  signal: AbortSignal;
}

/** Resolves once the lane's ending is in its journal. */
export async function runOrder(host: Host, given: Order, assignment: Assignment): Promise<void> {
  const { fleet, worker, job: id, clone, pen } = assignment;
  if (pen.earlier.at(-1)?.ending) return;
  const self = selfOf(host);
  const order = swap(given, given.self, self);
  const { runId, lane: planned } = order.job;
  const lane = { ...planned, worktree: path.join(`${clone.root}.worktrees`, planned.id) };
  const branch = `refs/heads/${lane.branch}`;
  const refs = latestRefs(pen.earlier) ?? (order.from ? { [branch]: order.from } : {});
  await clone.prepare(id, lane, refs, assignment.signal);

  const broken = new AbortController();
  let unsendable: unknown;
  const outbox = openOutbox({
    job: id,
    lane,
    worker,
    clone,
    pen,
    signal: assignment.signal,
    translate: (entry) => swap(entry, self, given.self),
    onBroken(error) {
      unsendable = error;
      broken.abort();
    },
  });
  const laneHost = await hostOn(host, clone, order, AbortSignal.any([assignment.signal, broken.signal]));
  try {
    const entries = swap(
      pen.earlier.flatMap((report) => report.entries ?? []),
      given.self,
      self,
    );
    const next = jobAfter(laneHost, order, entries, refs[branch] ?? null);
    const job = {
      ...next,
      root: clone.root,
      lane: { ...next.lane, worktree: lane.worktree },
      tag: `${assignment.tag}${randomUUID()}/`,
    };
    const { hooks, release } = aroundAttempts(laneHost, { fleet, outbox, daily: order.daily, worker });
    outbox.sink.record(streamOf(runId), "lane.assigned", { lane: lane.id, worker });

    const ending: NonNullable<Report["ending"]> = {};
    await driveLane({ ...laneHost, hooks }, { job, sink: outbox.sink }).catch((error: unknown) => {
      ending.fault = maskData({
        message: `On the worker ${worker}: ${messageOf(error)}`,
        fix: isUserError(error) ? error.fix : "",
      });
    });
    await release();
    // A lane that was cut short by a lost lock has not ended: its successor ends it.
    const isOver =
      outbox.verdictIsFinal() || !assignment.signal.aborted || assignment.signal.reason === CANCELLED;
    const isEnded = isOver && (await outbox.flush({ ending }));
    const unfinished = await outbox.unsent();
    if (unfinished) await sendBill(fleet, runId, { worker, unfinished });
    if (unsendable) {
      const kept = `refs/bundlebox/unsent/${id}`;
      await tryGit(clone, ["update-ref", kept, branch]);
      const why = `${worker} could not send the lane's work, which stays at ${kept} in ${clone.root}: ${messageOf(unsendable)}`;
      // Another worker would only pay for it again, unless the lane is already another's.
      throw assignment.signal.aborted ? new Error(why) : new UnrecoverableError(why);
    }
    if (!isEnded) throw new Error(`${worker} lost the lane, and stopped its agent.`);
  } finally {
    laneHost.close();
    await clone.forget(lane).catch(() => {});
  }
}

/** A host on the clone, with the worker's plugins, and its config under the coordinator's. */
async function hostOn(
  host: Host,
  clone: Clone,
  { config }: Order,
  signal: AbortSignal,
): ReturnType<typeof createBundlebox> {
  const { bin, distribution, env, plugins } = host;
  const made = await createBundlebox({
    cwd: clone.root,
    bin,
    distribution,
    plugins: plugins.flatMap(({ source, folder }) => (source === "user" ? [] : folder)),
    env,
    signal,
    skipConfig: true,
    onNotice: (notice) => void (notice.type === "warning" && host.notify(notice)),
  });
  const sections = Object.entries(host.config).map(([name, own]) => [
    name,
    config[name] ? { ...own, ...config[name] } : own,
  ]);
  Object.assign(made.config, Object.fromEntries(sections));
  return made;
}

/** Replaces one machine's command for bundlebox with another's, in every text. */
function swap<Data>(data: Data, from: string, to: string): Data {
  if (!from || !to || from === to) return data;
  return JSON.parse(JSON.stringify(data), (_key, value: unknown) =>
    typeof value === "string" ? value.replaceAll(from, () => to) : value,
  ) as Data;
}
