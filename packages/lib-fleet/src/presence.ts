import type { Fleet } from "./connect.ts";
import { queueName } from "./order.ts";

export const HEARTBEAT_MS = 1000;
const SILENCE_MS = 10_000;

export interface Presence {
  name: string;
  agents: string[];
  repositories: string[];
  build: string[];
  concurrency: number;
  lanes: string[];
  isDraining: boolean;
}

export function queuesOf({ agents, repositories, build }: Presence): string[] {
  return agents.flatMap((agent) => repositories.map((repository) => queueName(agent, repository, build)));
}

export async function announce(fleet: Fleet, id: string, presence: Presence): Promise<void> {
  const key = fleet.key("worker", id);
  await fleet.redis.set(key, fleet.seal(key, presence), "PX", SILENCE_MS);
}

export async function withdraw(fleet: Fleet, id: string): Promise<void> {
  await fleet.redis.del(fleet.key("worker", id));
}

/** `strangers` counts the workers that have another key. */
export async function listWorkers(fleet: Fleet): Promise<{ workers: Presence[]; strangers: number }> {
  const match = `${fleet.key("worker", "").replaceAll(/[*?[\]\\]/g, "\\$&")}*`;
  const keys = [...new Set<string>((await fleet.redis.scanStream({ match, count: 1000 }).toArray()).flat())];
  const sealed = keys.length > 0 ? await fleet.redis.mget(keys) : [];
  const workers = keys.flatMap((key, at) => fleet.unseal<Presence>(key, sealed[at]) ?? []);
  return {
    workers: workers.toSorted((a, b) => a.name.localeCompare(b.name)),
    strangers: sealed.filter(Boolean).length - workers.length,
  };
}

/** BullMQ cancels a job only from its own worker, which looks for this at each heartbeat. */
export function cancelKey(fleet: Fleet, job: string): string {
  return fleet.key("cancel", job);
}
