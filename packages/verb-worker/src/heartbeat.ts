import { announce, buildOf, cancelKey } from "@bundlebox/lib-fleet";
import { CANCELLED } from "./lane.ts";
import type { Station } from "./listen.ts";

/** Returns one beat: it says that this worker is there, and stops each lane that is lost or cancelled. */
export function heartbeat(
  { host, fleet, name, concurrency, running }: Station,
  id: string,
  offer: { agents: string[]; repositories: string[] },
): () => Promise<void> {
  const build = buildOf(host);
  return async () => {
    // Cut off from Redis, it would never be told that its lock had gone.
    for (const { lockedAt, stop } of running.values())
      if (Date.now() - lockedAt > host.config.workers.lock_s * 1000) stop("lost");
    if (fleet.redis.status !== "ready") return;
    const lanes = [...running.values()].map(({ lane }) => lane);
    await announce(fleet, id, { name, ...offer, build, concurrency, lanes, isDraining: host.signal.aborted });
    for (const [job, { stop }] of running)
      if (await fleet.redis.exists(cancelKey(fleet, job))) stop(CANCELLED);
  };
}
