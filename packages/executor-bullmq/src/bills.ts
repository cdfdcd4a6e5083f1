import type { Host } from "@bundlebox/core";
import type { Bill } from "@bundlebox/lib-fleet";
import { streamOf } from "@bundlebox/lib-lane";
import { openUsage } from "@bundlebox/lib-usage";

/** Opens the folder of a session that ran on a worker. */
export const WORKER_PLACE = "worker:";

/** Taking a bill again changes nothing, so a coordinator that comes back reads them all. */
export function takeBills(host: Host, runId: string, bills: Bill[]): void {
  const stream = streamOf(runId);
  for (const { unfinished } of bills) {
    const isNew =
      unfinished &&
      !host.ledger
        .read({ stream, types: ["attempt.billed"] })
        .some(({ data }) => data.lane === unfinished.lane && data.number === unfinished.number);
    if (isNew) host.ledger.append(stream, "attempt.billed", unfinished);
  }

  const counted = bills.flatMap(({ worker, counted: sessions = [] }) =>
    sessions.map((session) => ({
      ...session,
      cwd: WORKER_PLACE + worker,
      file: `${WORKER_PLACE}${worker}:${session.file}`,
      project: host.mainRoot,
      folderKey: null,
    })),
  );
  if (counted.length === 0) return;
  const usage = openUsage(host);
  try {
    usage.log.append("usage", "usage.counted", counted);
  } finally {
    usage.close();
  }
}
