import type { StreamUpdate } from "@bundlebox/core";
import { activity, parseLine } from "@bundlebox/lib-agent";

interface Line {
  type: string;
  session_id: string;
  role: string;
  content: string;
  tool_name: string;
  parameters: { command?: string; file_path?: string };
  status: string;
  error: { message?: string };
  stats: Partial<Record<"total_tokens" | "input_tokens" | "cached", number>>;
}

/** Reads `--output-format stream-json`. */
export function streamReader(cwd: string): (line: string) => StreamUpdate[] {
  let said = "";
  return (text) => {
    const line = parseLine<Line>(text);
    const { type, parameters, stats } = line;
    if (type === "init" && line.session_id) return [{ type: "session", id: line.session_id }];
    if (type === "message" && line.role === "assistant") said += line.content ?? "";
    if (type === "tool_use") {
      said = "";
      return [activity(cwd, line.tool_name, parameters?.command ?? parameters?.file_path)];
    }
    if (type !== "result") return [];
    const { total_tokens: total = 0, input_tokens: sent = 0, cached = 0 } = stats ?? {};
    // Thoughts appear only in the total.
    const used = stats && { input: sent - cached, cacheRead: cached, cacheWrite: 0, output: total - sent };
    return [
      { type: "result", isError: line.status !== "success", message: line.error?.message ?? said, used },
    ];
  };
}
