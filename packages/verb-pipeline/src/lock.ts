import path from "node:path";
import { type Host, messageOf, UserError } from "@bundlebox/core";
import { openDatabase } from "@bundlebox/core/storage";

/** One gear at a time in a repository. SQLite's file lock is the system's, so it goes with a process that dies. */
export async function alone<Result>(host: Host, work: () => Promise<Result>): Promise<Result> {
  const lock = openDatabase(path.join(host.stateFolder(), "pipeline.lock"), [], 0);
  try {
    try {
      lock.exec("BEGIN IMMEDIATE");
    } catch (error) {
      if (!/locked|busy/i.test(messageOf(error))) throw error;
      const busy = new UserError(
        "Another gear is running in this repository.",
        "Run this when it has ended.",
      );
      throw Object.assign(busy, { exitCode: 1 });
    }
    return await work();
  } finally {
    // Closing alone would hold the lock until its statements were collected.
    if (lock.isTransaction) lock.exec("ROLLBACK");
    lock.close();
  }
}
