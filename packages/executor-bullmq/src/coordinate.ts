import { type Executor, type Host, messageOf } from "@bundlebox/core";
import { connect, dropCommits } from "@bundlebox/lib-fleet";
import { laneRecords, streamOf } from "@bundlebox/lib-lane";
import { repositoryHere } from "./check.ts";
import { dispatch, type Run } from "./dispatch.ts";
import { follower } from "./follow.ts";
import { watchRedis } from "./patience.ts";

type Batch = Parameters<Executor["execute"]>[0];

export async function coordinate(host: Host, batch: Batch): Promise<void> {
  const repository = await repositoryHere(host);
  const fleet = await connect(host);
  const run = { host, fleet, sink: batch.sink, runId: batch.jobs[0]?.runId ?? "", repository };
  const over = new AbortController();
  try {
    await Promise.race([runWaves(run, batch), watchRedis(run, over.signal)]);
  } finally {
    over.abort();
    fleet.close();
    await tidyRemote(run);
  }
}

async function runWaves(run: Run, { jobs, maxParallel }: Batch): Promise<void> {
  const follow = follower(run);
  for (const wave of new Set(jobs.map(({ lane }) => lane.wave).toSorted((a, b) => a - b))) {
    const own = jobs.filter(({ lane }) => lane.wave === wave);
    const fault = run.host.signal.aborted ? undefined : await follow(await dispatch(run, own, maxParallel));
    if (fault) throw fault;
  }
}

/** Drops the refs of every job of this run that has come home, an earlier coordinator's too. */
async function tidyRemote({ host, runId }: Run): Promise<void> {
  const away = laneRecords(host, runId).map(({ dispatch: where }) => where?.job);
  const jobs = host.ledger
    .read({ stream: streamOf(runId), types: ["lane.dispatched"] })
    .map(({ data }) => data.job);
  await dropCommits(
    host,
    host.config.workers.remote,
    jobs.filter((job) => !away.includes(job)),
  ).catch((error: unknown) =>
    host.notify({ type: "warning", text: `The remote keeps this run's refs: ${messageOf(error)}` }),
  );
}
