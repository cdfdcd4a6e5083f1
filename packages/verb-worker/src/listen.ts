// One BullMQ worker for each queue, all sharing this worker's slots.
import { setTimeout as sleep } from "node:timers/promises";
import { type Host, messageOf } from "@bundlebox/core";
import {
  buildOf,
  DelayedError,
  type Fleet,
  type Job,
  type Order,
  queueName,
  takeJournal,
  UnrecoverableError,
  Worker,
} from "@bundlebox/lib-fleet";
import type { Clone } from "./clone.ts";
import { runOrder } from "./lane.ts";

const MOST_STALLS = 3;
const BUSY_MS = 500;

export interface Station {
  host: Host;
  fleet: Fleet;
  name: string;
  tag: string;
  concurrency: number;
  /** By job. */
  running: Map<string, { lane: string; lockedAt: number; stop(why: string): void }>;
  onEnded(): void;
}

export function listen(station: Station, clone: Clone, agent: string): Worker {
  const { host, fleet, name, running, concurrency } = station;
  const queue = queueName(agent, clone.repository, buildOf(host));
  const lockMs = host.config.workers.lock_s * 1000;

  const take = async (job: Job, token: string, signal: AbortSignal): Promise<void> => {
    const id = job.id ?? "";
    const order = verified(fleet.unseal<Order>(`${queue} ${id}`, job.data), clone, agent);
    const { id: lane } = order.job.lane;
    // A lane that comes back while it is still being stopped here waits, like one for which there is no room.
    if (running.size >= concurrency || [...running.values()].some((other) => other.lane === lane)) {
      await sleep(BUSY_MS);
      await job.moveToDelayed(Date.now(), token);
      throw new DelayedError();
    }

    // BullMQ forgets its own signal if the same job comes back to this worker.
    const stopping = new AbortController();
    const stop = (why: string): void => {
      worker.cancelJob(id, why);
      stopping.abort(why);
    };
    running.set(id, { lane, lockedAt: Date.now(), stop });
    try {
      const pen = await takeJournal(fleet, id, { key: worker.toKey(`${id}:lock`), token });
      if (!pen) throw new Error(`${name} lost the lane before it began.`);
      host.notify({ type: "info", text: `${lane}: ${pen.earlier.length > 0 ? "taken over" : "started"}` });
      await runOrder(host, order, {
        fleet,
        worker: name,
        tag: station.tag,
        job: id,
        clone,
        pen,
        signal: AbortSignal.any([signal, stopping.signal]),
      });
      host.notify({ type: "info", text: `${lane}: ended` });
      station.onEnded();
    } finally {
      running.delete(id);
    }
  };

  const worker: Worker = new Worker(
    queue,
    (job, token, signal) =>
      take(job, token as string, signal as AbortSignal).catch((error: unknown) => {
        if (!(error instanceof DelayedError))
          host.notify({ type: "warning", text: `${job.id}: ${messageOf(error)}` });
        throw error;
      }),
    {
      connection: fleet.redis,
      prefix: fleet.prefix,
      name,
      concurrency,
      lockDuration: lockMs,
      lockRenewTime: lockMs / 4,
      stalledInterval: lockMs / 2,
      maxStalledCount: MOST_STALLS,
      runRetryDelay: 1000,
    },
  );
  return worker
    .on("lockRenewalFailed", (ids) => ids.forEach((id) => running.get(id)?.stop("lost")))
    .on("locksRenewed", ({ jobIds }) =>
      jobIds.forEach((id) => Object.assign(running.get(id) ?? {}, { lockedAt: Date.now() })),
    )
    .on("error", (error) => host.log.debug({ cause: messageOf(error) }, "the queue's error"));
}

/** Jobs hold commands, so nothing of one is used before this. */
function verified(order: Order | undefined, { repository }: Clone, agent: string): Order {
  if (!order) throw new UnrecoverableError("Refused: the job is not signed with this worker's key.");
  if (order.repository !== repository)
    throw new UnrecoverableError(`Refused: ${order.repository} is not on this worker's list.`);
  if (order.job.agent !== agent)
    throw new UnrecoverableError(`Refused: the job is for the agent ${order.job.agent}.`);
  if (order.expires < Date.now()) throw new UnrecoverableError("Refused: the job has expired.");
  return order;
}
