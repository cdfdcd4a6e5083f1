// What an agent's output has shown of one attempt so far.
import type { AttemptRequest, LaneJob, StreamUpdate, Usage } from "@bundlebox/core";
import { streamOf, sumUsage, tokensIn } from "@bundlebox/lib-lane";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip, count, number } from "@bundlebox/lib-text";
import type { PreparedLaunch } from "./prepare-launch.ts";

export type Stoppable = AttemptRequest & { stop(why: string): void };

export interface Tally {
  calls: Map<string, Usage>;
  toolCalls: number;
  sessionId?: string;
  result?: Extract<StreamUpdate, { type: "result" }>;
}

/** Counts an update and reports it. The agent is stopped once its tokens are used up. */
export function takeUpdate(tally: Tally, update: StreamUpdate, { job, sink, stop }: Stoppable): void {
  const lane = job.lane.id;
  if (update.type === "session") tally.sessionId = update.id;
  else if (update.type === "result") tally.result = update;
  else if (update.type === "activity") {
    tally.toolCalls++;
    sink.progress(
      lane,
      `${job.agent}, ${count(tally.calls.size, "call")}: ${clip(maskSecrets(update.text), 120)}`,
    );
  } else {
    const { call, used } = update;
    tally.calls.set(call, used);
    sink.record(streamOf(job.runId), "attempt.usage", { lane, call, used, sessionId: tally.sessionId });
    const tokens = tokensIn(sumUsage([...tally.calls.values()]));
    const { maxTokens } = job.budget;
    if (maxTokens > 0 && tokens >= maxTokens)
      stop(`Stopped at ${count(tokens, "token")}, with ${number(maxTokens)} allowed.`);
  }
}

/** This attempt's own share, by the best account that the agent gave. */
export function usageOf(
  { calls, result }: Tally,
  { launcher, request }: PreparedLaunch,
  { earlier }: LaneJob,
): Usage | null {
  const total = launcher.readUsage?.(request) ?? (result?.isCumulative ? result.used : undefined);
  if (total) return since(total, request.resume ? earlier?.used : undefined);
  return result?.used ?? (calls.size > 0 ? sumUsage([...calls.values()]) : null);
}

function since(total: Usage, earlier: Usage | undefined): Usage {
  const rest = (key: keyof Usage): number => Math.max(0, total[key] - (earlier?.[key] ?? 0));
  return {
    input: rest("input"),
    cacheRead: rest("cacheRead"),
    cacheWrite: rest("cacheWrite"),
    output: rest("output"),
  };
}
