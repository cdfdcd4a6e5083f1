// When the coordinator gives up. Its lanes then stay with the workers, for `run --resume`.
import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "@bundlebox/core";
import type { Run } from "./dispatch.ts";

/** How long Redis, the remote or every worker may be away. */
export const PATIENCE_MS = 60_000;
const POLL_MS = 250;

/** Rejects once Redis has been away for too long, or at an interrupt while it is away. */
export async function watchRedis(run: Run, over: AbortSignal): Promise<never> {
  const { host, fleet } = run;
  let upAt = Date.now();
  let wasUp = true;
  for (;;) {
    const isUp = fleet.redis.status === "ready";
    if (isUp) upAt = Date.now();
    else if (wasUp)
      host.notify({ type: "warning", text: `Redis at ${fleet.shown} is away. Waiting for it.` });
    if (!isUp && (host.signal.aborted || Date.now() - upAt > PATIENCE_MS))
      throw new UserError(`Redis at ${fleet.shown} has not come back.`, resumeAfter(run, "Start it"));
    wasUp = isUp;
    await sleep(POLL_MS, undefined, { signal: over });
  }
}

export function resumeAfter({ host }: Run, step: string): string {
  return `${step}, then collect the lanes: ${host.bin} run --resume --apply`;
}
