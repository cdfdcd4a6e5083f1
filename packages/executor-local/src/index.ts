import type { Executor } from "@bundlebox/core";
import { driveLane } from "@bundlebox/lib-lane";
import pLimit from "p-limit";

export default {
  async execute({ jobs, maxParallel, sink }, host) {
    const limit = pLimit(maxParallel);
    const faults: unknown[] = [];
    // A set-up error stops the run: lanes that have not begun never do, and those in hand are seen through.
    const drive = async (job: (typeof jobs)[number]): Promise<void> => {
      if (faults.length > 0 || host.signal.aborted) return;
      await driveLane(host, { job, sink }).catch((error: unknown) => faults.push(error));
    };
    for (const wave of new Set(jobs.map(({ lane }) => lane.wave).toSorted((a, b) => a - b))) {
      await limit.map(
        jobs.filter(({ lane }) => lane.wave === wave),
        drive,
      );
    }
    if (faults.length > 0) throw faults[0];
  },
} satisfies Executor;
