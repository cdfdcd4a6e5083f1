import { createHash } from "node:crypto";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Host } from "@bundlebox/core";

/** The lock of a process that was killed lapses after this. */
const STALE_MS = 5000;

/** Waits until no other process has a turn on the tape. Returns the release. */
export async function lockTape(host: Host, name: string, signal: AbortSignal): Promise<() => Promise<void>> {
  const { default: lockfile } = await import("proper-lockfile");
  const file = path.join(
    host.stateFolder("turns"),
    createHash("sha256").update(name).digest("hex").slice(0, 16),
  );
  for (;;) {
    signal.throwIfAborted();
    try {
      const release = await lockfile.lock(file, { realpath: false, stale: STALE_MS, onCompromised() {} });
      return () => release().catch(() => {});
    } catch (fault) {
      if ((fault as NodeJS.ErrnoException).code !== "ELOCKED") throw fault;
      await sleep(100, undefined, { signal });
    }
  }
}
