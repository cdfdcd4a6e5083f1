import type { StreamUpdate } from "@bundlebox/core";
import { activity, parseLine } from "@bundlebox/lib-agent";

interface Line {
  type: string;
  thread_id: string;
  item: { type?: string; text?: string; command?: string; changes?: { path?: string }[] };
  error: { message?: string };
  usage: Partial<
    Record<"input_tokens" | "cached_input_tokens" | "cache_write_input_tokens" | "output_tokens", number>
  >;
}

/** Reads `exec --json`. */
export function streamReader(cwd: string): (line: string) => StreamUpdate[] {
  let said = "";
  return (text) => {
    const { type, thread_id: id, item, error, usage } = parseLine<Line>(text);
    if (type === "thread.started" && id) return [{ type: "session", id }];
    if (item?.type === "agent_message") said = item.text ?? said;
    if (type === "item.started" && item?.type === "command_execution")
      return [activity(cwd, "shell", item.command)];
    if (type === "item.started" && item?.type === "file_change")
      return [activity(cwd, "edit", item.changes?.[0]?.path)];
    if (type === "turn.failed") return [{ type: "result", isError: true, message: error?.message ?? "" }];
    if (type !== "turn.completed") return [];
    const [cacheRead, cacheWrite] = [usage?.cached_input_tokens ?? 0, usage?.cache_write_input_tokens ?? 0];
    const used = usage && {
      input: (usage.input_tokens ?? 0) - cacheRead - cacheWrite,
      cacheRead,
      cacheWrite,
      output: usage.output_tokens ?? 0,
    };
    return [{ type: "result", isError: false, message: said, used, isCumulative: true }];
  };
}
