import type { Frame } from "@bundlebox/core";
import { hasStarted, laneRecords, reportOf, tokensIn } from "@bundlebox/lib-lane";

export default {
  columns: {
    id: "text",
    run: "text",
    planned: "time",
    agent: "text",
    status: "text",
    reason: "text",
    title: "text",
    attempts: "number",
    tokens: "number",
    cost_usd: "number",
  },
  rows(host) {
    const records = laneRecords(host).filter(hasStarted);
    const planned = new Map(
      host.ledger.read({ types: ["run.planned"] }).map(({ time, data }) => [data.runId, time]),
    );
    return records.map((record) => {
      const { id, runId, status, reason, title, attempts, used, costUsd } = reportOf(record);
      const tokens = used && tokensIn(used);
      const agent = record.attempts.at(-1)?.agent;
      return {
        id,
        run: runId,
        planned: planned.get(runId),
        agent,
        status,
        reason: reason ?? "",
        title,
        attempts,
        tokens,
        cost_usd: costUsd,
      };
    });
  },
} satisfies Frame;
