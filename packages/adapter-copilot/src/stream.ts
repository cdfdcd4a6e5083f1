import type { StreamUpdate } from "@bundlebox/core";
import { activity, parseLine } from "@bundlebox/lib-agent";

interface Line {
  type: string;
  sessionId: string;
  exitCode: number;
  data: {
    content?: string;
    message?: string;
    toolName?: string;
    arguments?: { command?: string; path?: string };
  };
}

/** Reads `--output-format json`, which holds no token counts. */
export function streamReader(cwd: string): (line: string) => StreamUpdate[] {
  let said = "";
  return (text) => {
    const { type, sessionId, exitCode, data } = parseLine<Line>(text);
    if (type === "assistant.message") said = data?.content || said;
    if (type === "session.error") said = data?.message ?? said;
    if (type === "tool.execution_start")
      return [activity(cwd, data?.toolName, data?.arguments?.command ?? data?.arguments?.path)];
    if (type !== "result") return [];
    const result: StreamUpdate = { type: "result", isError: exitCode !== 0, message: said };
    return sessionId ? [{ type: "session", id: sessionId }, result] : [result];
  };
}
