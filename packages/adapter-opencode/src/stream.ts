import type { StreamUpdate } from "@bundlebox/core";
import { activity, parseLine } from "@bundlebox/lib-agent";
import { usedOf } from "./usage.ts";

interface Line {
  type: string;
  sessionID: string;
  error: { name?: string; data?: { message?: string } };
  part: {
    id?: string;
    text?: string;
    tool?: string;
    reason?: string;
    cost?: number;
    state?: { input?: { command?: string; filePath?: string } };
    tokens?: object;
  };
}

/** Reads `run --format json`, which has no closing line: the last step that calls no tool stands for one. */
export function streamReader(cwd: string): (line: string) => StreamUpdate[] {
  let said = "";
  let cost = 0;
  return (text) => {
    const { type, sessionID: id, error, part } = parseLine<Line>(text);
    if (type === "step_start" && id) return [{ type: "session", id }];
    if (type === "text") said = part?.text ?? said;
    if (type === "tool_use")
      return [activity(cwd, part?.tool, part?.state?.input?.command ?? part?.state?.input?.filePath)];
    if (type === "error")
      return [{ type: "result", isError: true, message: error?.data?.message ?? error?.name ?? "" }];
    if (type !== "step_finish" || !part?.id || !part.tokens) return [];

    const call: StreamUpdate = { type: "usage", call: part.id, used: usedOf(part.tokens) };
    cost += part.cost ?? 0;
    if (part.reason === "tool-calls") return [call];
    // A model that it has no price for costs 0.
    return [call, { type: "result", isError: false, message: said, costUsd: cost || undefined }];
  };
}
