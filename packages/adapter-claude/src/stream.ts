import type { StreamUpdate, Usage } from "@bundlebox/core";
import { activity, parseLine } from "@bundlebox/lib-agent";

type ApiUsage = Partial<
  Record<"input_tokens" | "cache_read_input_tokens" | "cache_creation_input_tokens" | "output_tokens", number>
>;
type ModelUsage = Record<
  string,
  Partial<
    Record<
      "inputTokens" | "cacheReadInputTokens" | "cacheCreationInputTokens" | "outputTokens" | "costUSD",
      number
    >
  >
>;

interface Message {
  id?: string;
  model?: string;
  usage?: ApiUsage;
  content?: { type: string; name?: string; input?: { command?: string; file_path?: string } }[];
}

interface Line {
  type?: string;
  subtype?: string;
  session_id?: string;
  parent_tool_use_id?: string | null;
  message?: Message;
  event?: { type?: string; message?: Message; usage?: ApiUsage };
  is_error?: boolean;
  result?: string;
  errors?: string[];
  modelUsage?: ModelUsage;
  model_usage_since_last_result?: ModelUsage;
}

/** Reads `--output-format stream-json`. */
export function streamReader(cwd: string, isResumed: boolean): (line: string) => StreamUpdate[] {
  const calls = new Map<string, Usage>();
  /** The reply in flight, for the agent and for each of its sub-agents. */
  const streaming = new Map<string, string>();

  // Counts only grow, and `assistant` lines repeat the placeholder output count from the start of the reply.
  const countCall = (call: string | undefined, usage: ApiUsage | undefined): StreamUpdate[] => {
    if (!call || !usage) return [];
    const earlier = calls.get(call);
    const used = {
      input: Math.max(earlier?.input ?? 0, usage.input_tokens ?? 0),
      cacheRead: Math.max(earlier?.cacheRead ?? 0, usage.cache_read_input_tokens ?? 0),
      cacheWrite: Math.max(earlier?.cacheWrite ?? 0, usage.cache_creation_input_tokens ?? 0),
      output: Math.max(earlier?.output ?? 0, usage.output_tokens ?? 0),
    };
    calls.set(call, used);
    return JSON.stringify(used) === JSON.stringify(earlier) ? [] : [{ type: "usage", call, used }];
  };

  return (text) => {
    const line = parseLine<Line>(text);
    const { event, message } = line;
    const speaker = line.parent_tool_use_id ?? "";
    if (line.type === "system" && line.subtype === "init" && line.session_id)
      return [{ type: "session", id: line.session_id }];
    if (line.type === "result") return [resultOf(line, isResumed)];
    if (event?.type === "message_start") {
      streaming.set(speaker, event.message?.id ?? "");
      return countCall(event.message?.id, event.message?.usage);
    }
    if (event?.type === "message_delta") return countCall(streaming.get(speaker), event.usage);
    if (line.type !== "assistant" || !message || message.model === "<synthetic>") return [];
    const tools = (Array.isArray(message.content) ? message.content : []).filter(
      ({ type }) => type === "tool_use",
    );
    const activities = tools.map(({ name, input }) =>
      activity(cwd, name, input?.command ?? input?.file_path),
    );
    return [...countCall(message.id, message.usage), ...activities];
  };
}

/** `usage` leaves out sub-agents and compaction, and after a resume `modelUsage` includes the earlier runs. */
function resultOf(line: Line, isResumed: boolean): StreamUpdate {
  const byModel = line.model_usage_since_last_result ?? (isResumed ? undefined : line.modelUsage);
  const total = (key: keyof ModelUsage[string]): number =>
    Object.values(byModel ?? {}).reduce((sum, usage) => sum + (usage[key] ?? 0), 0);
  return {
    type: "result",
    // An API error still has the subtype "success".
    isError: line.is_error === true,
    message: line.result ?? line.errors?.join("; ") ?? line.subtype ?? "",
    ...(byModel && {
      used: {
        input: total("inputTokens"),
        cacheRead: total("cacheReadInputTokens"),
        cacheWrite: total("cacheCreationInputTokens"),
        output: total("outputTokens"),
      },
      costUsd: total("costUSD"),
    }),
  };
}
