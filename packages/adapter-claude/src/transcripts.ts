import path from "node:path";
import type { Reply, Transcripts, UsageRecord } from "@bundlebox/core";
import {
  asCount,
  asRecord,
  asRecords,
  asText,
  asTime,
  filesUnder,
  foldersIn,
  homeOf,
} from "@bundlebox/lib-agent";
import { activity } from "./activity.ts";
import { usedOf } from "./usage.ts";
import { statusLine } from "./status-line.ts";

/** An id this long is random. A shorter one may be a proxy's counter, or the same for every call. */
const UNIQUE_ID_LENGTH = 20;

const TELLING = {
  input: "message.usage.input_tokens",
  output: "message.usage.output_tokens",
  totals: "modelUsage",
};
const OTHERS = {
  type: "type",
  cacheRead: "message.usage.cache_read_input_tokens",
  cacheWrite: "message.usage.cache_creation_input_tokens",
  shortWrite: "message.usage.cache_creation.ephemeral_5m_input_tokens",
  hourWrite: "message.usage.cache_creation.ephemeral_1h_input_tokens",
  speed: "message.usage.speed",
  iterations: "message.usage.iterations",
  id: "message.id",
  model: "message.model",
  stopReason: "message.stop_reason",
  requestId: "requestId",
  requestRef: "requestRef",
  session: "sessionId",
  forkedFrom: "forkedFrom.sessionId",
  isSidechain: "isSidechain",
  cwd: "cwd",
  time: "timestamp",
  began: "startTime",
  duration: "totalDuration",
};
type Line = Record<keyof typeof TELLING | keyof typeof OTHERS, unknown>;

interface State {
  /** The file's first reply, and the time of its last. */
  firstId: string;
  lastTime: number;
  /** The latest reply that has neither a unique id nor a request's. */
  anonymous: { id: string; key: string; input: unknown; hasEnded: boolean };
}

interface Place {
  folderKey: string | undefined;
  session: string;
  /** The file is a sub-agent's. */
  isNested: boolean;
}

/** projects/<folder key>/<session>.jsonl, and sub-agents under projects/<folder key>/<session>/subagents. */
function placeOf(file: string): Place {
  const parts = file.split(path.sep);
  const below = parts.lastIndexOf("subagents");
  const isNested = below > parts.lastIndexOf("projects") + 2;
  const named = isNested ? below - 1 : parts.length - 1;
  return { folderKey: parts[named - 1], session: path.basename(parts[named] ?? "", ".jsonl"), isNested };
}

function keyOf(line: Line, state: Partial<State>): string {
  const id = asText(line.id) ?? "";
  if (id.length >= UNIQUE_ID_LENGTH) return id;
  const request = asText(line.requestRef);
  if (request) return `${id} ${request}`;
  if (line.requestId) return id || String(line.requestId);
  // Only its first line's time tells it from other calls, and a copy keeps that.
  const last = state.anonymous;
  const continues = id !== "" && last?.id === id && !(last.hasEnded && last.input !== line.input);
  const key = continues ? last.key : `${id} ${asTime(line.time)}`;
  state.anonymous = { id, key, input: line.input, hasEnded: line.stopReason !== null };
  return key;
}

function replyOf(line: Line, id: string, { folderKey, session, isNested }: Place): Reply {
  const model = asText(line.model) ?? "unknown";
  const hourCacheWrite = asCount(line.hourWrite);
  return {
    type: "reply",
    id,
    session: isNested ? session : (asText(line.forkedFrom) ?? asText(line.session) ?? session),
    cwd: asText(line.cwd),
    folderKey,
    isSubagent: isNested || line.isSidechain === true,
    time: asTime(line.time),
    model: line.speed === "fast" ? `${model} (fast)` : model,
    used: {
      input: asCount(line.input),
      cacheRead: asCount(line.cacheRead),
      cacheWrite: Math.max(asCount(line.cacheWrite), asCount(line.shortWrite) + hourCacheWrite),
      output: asCount(line.output),
    },
    hourCacheWrite,
  };
}

/** An advisor is another model, and the reply's own counts leave it out. */
function adviceOf(line: Line, reply: Reply): Reply[] {
  return asRecords(line.iterations).flatMap((step, index) => {
    if (step.type !== "advisor_message") return [];
    return {
      ...reply,
      id: `${reply.id} ${index}`,
      model: asText(step.model) ?? "unknown",
      used: usedOf(step),
      hourCacheWrite: asCount(asRecord(step.cache_creation).ephemeral_1h_input_tokens),
    };
  });
}

/** Only these hold the calls that compact a conversation. They run on when a session is resumed. */
function totalsOf(line: Line, session: string, { firstId, lastTime }: Partial<State>): UsageRecord[] {
  if (lastTime === undefined) return [];
  const time = Math.max(lastTime, asCount(line.began) + asCount(line.duration) || 0);
  return Object.entries(asRecord(line.totals)).map(([named, value]) => {
    const total = asRecord(value);
    return {
      type: "total",
      id: `${session} ${named} ${time}`,
      covers: firstId,
      session,
      time,
      model: named.replace(/\[1m\]$/, ""),
      used: {
        input: asCount(total.inputTokens),
        cacheRead: asCount(total.cacheReadInputTokens),
        cacheWrite: asCount(total.cacheCreationInputTokens),
        output: asCount(total.outputTokens),
      },
      hourCacheWrite: asCount(total.cacheCreationEphemeral1hInputTokens),
    };
  });
}

export default {
  statusLine,
  find(env) {
    const home = homeOf(env);
    const moved = foldersIn(env.CLAUDE_CONFIG_DIR);
    const usual = [
      path.join(home, ".claude"),
      path.join(env.XDG_CONFIG_HOME || path.join(home, ".config"), "claude"),
    ];
    return filesUnder(
      (moved.length > 0 ? moved : usual).map((folder) => path.join(folder, "projects")),
      /\.jsonl$/,
    );
  },

  folderKey: (folder) => folder.replaceAll(/[^a-zA-Z0-9]/g, "-"),

  activity,

  async count({ file, state, lines }) {
    const place = placeOf(file);
    const records: UsageRecord[] = [];
    for (const line of await lines(TELLING, OTHERS)) {
      if (line.type === "cost-state" && !place.isNested)
        records.push(...totalsOf(line, asText(line.session) ?? place.session, state));
      if (line.model === "<synthetic>" || (line.type ?? "assistant") !== "assistant" || line.totals) continue;
      const reply = replyOf(line, keyOf(line, state), place);
      records.push(reply);
      if (line.iterations) records.push(...adviceOf(line, reply));
      state.firstId ??= reply.id;
      state.lastTime = reply.time || state.lastTime;
    }
    return records;
  },
} satisfies Transcripts<State>;
