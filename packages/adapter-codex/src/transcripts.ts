import path from "node:path";
import type { HookPayload, RateLimit, Transcripts, Usage, UsageRecord } from "@bundlebox/core";
import { asRecord, asText, asTime, filesUnder, foldersIn, homeOf } from "@bundlebox/lib-agent";
import { activity } from "./activity.ts";
import { isCompressed, pickedLines, ROLLOUT_ENDING, rolloutLines } from "./rollouts.ts";
import { parentOf, stepOf, usedOf } from "./usage.ts";

const TELLING = {
  cwd: "payload.cwd",
  model: "payload.model",
  source: "payload.source",
  forkedFrom: "payload.forked_from_id",
  usage: "payload.usage",
  total: "payload.info.total_token_usage",
  last: "payload.info.last_token_usage",
  primary: "payload.rate_limits.primary",
  secondary: "payload.rate_limits.secondary",
  settings: "payload.thread_settings.model",
};
const OTHERS = {
  type: "type",
  event: "payload.type",
  time: "timestamp",
  id: "payload.id",
  thread: "payload.thread_id",
  response: "payload.response_id",
  allowance: "payload.rate_limits.limit_id",
  tier: "payload.thread_settings.service_tier",
};

interface State {
  thread: string;
  session: string;
  /** The first thread in this one's line of forks. They all inherit its counter. */
  origin: string;
  cwd: string;
  model: string;
  tier: string;
  /** Newer versions write each call twice, as a record and as a step of the counter. */
  hasRecords: boolean;
  counter: Usage;
}

/** Follows a link through the first lines of other threads' files, as far as those still exist. */
async function firstOf(
  thread: string,
  link: (meta: HookPayload) => unknown,
  files: readonly string[],
): Promise<string> {
  const file = files.find((candidate) => candidate.includes(`${thread}.jsonl`));
  let next: string | undefined;
  for await (const line of file ? rolloutLines(file) : []) {
    next = asText(link(asRecord(line.payload)));
    break;
  }
  const others = files.filter((other) => other !== file);
  return next ? firstOf(next, link, others) : thread;
}

/** What a thread's `session_meta` says of where it belongs. */
async function lineageOf(
  line: HookPayload,
  threadOfFile: string,
  files: readonly string[],
): Promise<Partial<State>> {
  const thread = asText(line.id) ?? threadOfFile;
  const parent = asText(parentOf(line));
  const before = asText(line.forkedFrom) ?? parent;
  return {
    thread,
    cwd: asText(line.cwd),
    session: parent ? await firstOf(parent, parentOf, files) : thread,
    origin: before ? await firstOf(before, (meta) => meta.forked_from_id ?? parentOf(meta), files) : thread,
  };
}

function limitsOf(limits: HookPayload, time: number): RateLimit[] {
  return [limits.primary, limits.secondary].map(asRecord).flatMap((window) => {
    const { used_percent: usedPercent, window_minutes: windowMinutes, resets_in_seconds: left } = window;
    if (typeof usedPercent !== "number" || typeof windowMinutes !== "number") return [];
    const resetsAt = asTime(window.resets_at) || (typeof left === "number" ? time + left * 1000 : null);
    return {
      type: "limit",
      name: asText(limits.allowance) ?? "codex",
      time,
      windowMinutes,
      usedPercent,
      resetsAt,
    };
  });
}

export default {
  find(env) {
    const homes = foldersIn(env.CODEX_HOME || path.join(homeOf(env), ".codex"));
    const folders = homes.flatMap((home) => [
      path.join(home, "sessions"),
      path.join(home, "archived_sessions"),
    ]);
    return filesUnder(folders, ROLLOUT_ENDING).toSorted();
  },

  activity,

  async count({ file, files, state: kept, lines }) {
    const state: Partial<State> = isCompressed(file) ? {} : kept;
    const threadOfFile = path
      .basename(file)
      .replace(ROLLOUT_ENDING, "")
      .replace(/^rollout-(?:[\d-]+T\d\d-\d\d-\d\d-)?/, "");
    const records: UsageRecord[] = [];
    const add = (id: string, time: number, used: Usage, model = state.model ?? "unknown"): void => {
      const { thread = threadOfFile, session = thread, cwd, tier } = state;
      const named = tier && tier !== "default" ? `${model} (${tier})` : model;
      records.push({
        type: "reply",
        id,
        session,
        cwd,
        isSubagent: session !== thread,
        time,
        model: named,
        used,
      });
    };

    const read = isCompressed(file)
      ? pickedLines(file, { ...TELLING, ...OTHERS }, () => records.push({ type: "unreadable" }))
      : lines(TELLING, OTHERS);
    for (const line of await read) {
      const time = asTime(line.time);
      // Any later `session_meta` is a parent's, copied.
      if (line.type === "session_meta" && !state.thread)
        Object.assign(state, await lineageOf(line, threadOfFile, files));
      else if (line.type === "turn_context") {
        state.model = asText(line.model) ?? state.model;
        state.cwd ??= asText(line.cwd);
      } else if (line.event === "thread_settings_applied") state.tier = asText(line.tier);
      else if (line.type === "token_usage_record") {
        state.hasRecords = true;
        const thread = asText(line.thread) ?? state.thread ?? threadOfFile;
        add(`${thread} ${asText(line.response) || time}`, time, usedOf(line.usage), asText(line.model));
      } else if (line.event === "token_count") {
        if (line.primary || line.secondary) records.push(...limitsOf(line, time));
        const used = state.hasRecords ? undefined : stepOf(line.total, line.last, state);
        if (!used) continue;
        // A fork's copies get new times, so a step is known by the counter's reading.
        const reading = line.total === null ? time : Object.values(usedOf(line.total));
        add(`${state.origin ?? threadOfFile} ${reading} ${Object.values(used)}`, time, used);
      }
    }
    return records;
  },
} satisfies Transcripts<State>;
