// What a session's activity shows of the numbers that a projection rests on.
import type { Activity, Host, ToolCall } from "@bundlebox/core";
import { estimateTokens } from "@bundlebox/kernel";
import { promptTokens, type Session, type UsageLedger } from "@bundlebox/lib-usage";

const SESSIONS_SAMPLED = 50;
/** In a smaller step, the framing of messages outweighs their text. */
const SMALLEST_STEP_TOKENS = 500;

/** This project's latest sessions that still have transcripts, without their sub-agents, whose contexts are their own. */
export async function* recentActivity(
  host: Host,
  usage: UsageLedger,
  agent?: string,
): AsyncIterable<{ session: Session; activity: Activity[] }> {
  const sessions = usage
    .sessions({ agent, project: { root: host.mainRoot } })
    .filter(({ hasTranscript }) => hasTranscript);
  for (const session of sessions.slice(0, SESSIONS_SAMPLED)) {
    host.signal.throwIfAborted();
    const all = (await usage.activityOrWarn(session.agent, session.id)) ?? [];
    yield { session, activity: all.filter(({ actor }) => !actor) };
  }
}

/** Between two calls the prompt grows by the first one's output and its tools' results, which we can estimate too. */
export function scalesOf(activity: Activity[]): number[] {
  const scales: number[] = [];
  let step: { model: string; before: number; estimated: number } | undefined;
  for (const item of activity) {
    if (item.type === "reply") {
      const grown = promptTokens(item.used) - (step?.before ?? 0);
      if (step?.model === item.model && step.estimated >= SMALLEST_STEP_TOKENS && grown > 0)
        scales.push(grown / step.estimated);
      step = { model: item.model, before: promptTokens(item.used) + item.used.output, estimated: 0 };
    } else if (item.type === "prompt" || item.type === "compaction" || item.type === "interrupt")
      step = undefined;
    else if (step && item.type !== "tool-call") step.estimated += estimateTokens(item.text);
  }
  return scales;
}

/** All that tools returned, over the size of the files that the calls named. Undefined when they named none. */
export function churnOf(
  activity: Activity[],
  fileAt: (named: string) => { tokens: number } | undefined,
): number | undefined {
  const files = new Set<{ tokens: number }>();
  let returned = 0;
  for (const item of activity) {
    if (item.type === "tool-result") returned += estimateTokens(item.text);
    if (item.type !== "tool-call") continue;
    for (const file of namesIn(item.call).map(fileAt)) if (file) files.add(file);
  }
  const payload = [...files].reduce((sum, { tokens }) => sum + tokens, 0);
  return payload > 0 ? returned / payload : undefined;
}

function namesIn(call: ToolCall): string[] {
  if (call.kind === "read") return [call.path];
  if (call.kind === "edit") return call.paths;
  return call.kind === "shell" ? call.command.split(/[\s"';|&<>()]+/) : [];
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}
