import type { Command } from "@bundlebox/core";
import type { Presence } from "@bundlebox/lib-fleet";
import { count, table } from "@bundlebox/lib-text";

interface Status {
  redis: string;
  /** `matches` says whether it judges as this machine does. */
  workers: (Omit<Presence, "build"> & { matches: boolean })[];
  /** How many workers have another key. */
  strangers: number;
  waiting: number;
}

const command: Command<Record<never, never>, Status> = {
  effect: "exec",

  async run(_input, host) {
    const { buildOf, connect, listWorkers, queuesOf } = await import("@bundlebox/lib-fleet");
    const fleet = await connect(host);
    try {
      const { workers, strangers } = await listWorkers(fleet);
      let waiting = 0;
      for (const name of new Set(workers.flatMap(queuesOf))) waiting += await fleet.queue(name).count();
      const listed = workers.map(({ build, ...worker }) => ({
        ...worker,
        matches: build.join() === buildOf(host).join(),
      }));
      return { redis: fleet.shown, workers: listed, strangers, waiting };
    } finally {
      fleet.close();
    }
  },

  render({ redis, workers, strangers, waiting }, view) {
    const rows = workers.map(({ name, lanes, concurrency, isDraining, matches, agents, repositories }) => [
      name,
      `${lanes.length} of ${concurrency} busy`,
      isDraining ? view.warn("draining") : matches ? view.good("ready") : view.bad("other version"),
      [`${agents.join(", ")} for ${repositories.join(", ")}`, ...lanes].join("\n"),
    ]);
    const others = strangers > 0 ? `; ${count(strangers, "more has", "more have")} another key` : "";
    return [
      table(rows),
      `${count(workers.length, "worker")} at ${redis}${others}. ${count(waiting, "lane")} waiting.`,
    ]
      .filter(Boolean)
      .join("\n\n");
  },
  exitCode: ({ workers }) => (workers.length > 0 ? 0 : 1),
  next: ({ workers }) => (workers.length > 0 ? "run --executor bullmq" : "worker --repo <url>"),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "worker status": typeof command;
  }
}
