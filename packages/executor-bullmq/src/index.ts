import type { Executor } from "@bundlebox/core";
import { shownRedis } from "@bundlebox/lib-fleet/settings";

export default {
  remote: {
    describe: (host) =>
      `the workers at ${shownRedis(host)}, with code through the remote ${host.config.workers.remote}`,
    check: async (jobs, host) => (await import("./check.ts")).checkFleet(host, jobs),
  },
  execute: async (batch, host) => (await import("./coordinate.ts")).coordinate(host, batch),
} satisfies Executor;
