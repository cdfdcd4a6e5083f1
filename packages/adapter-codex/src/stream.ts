import type { StreamUpdate } from "@bundlebox/core";
import { activity, parseLine } from "@bundlebox/lib-agent";
import { usedOf } from "./usage.ts";

interface Line {
  type: string;
  thread_id: string;
  item: { type?: string; text?: string; command?: string; changes?: { path?: string }[] };
  error: { message?: string };
  usage: object;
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
    const used = usage && usedOf(usage);
    return [{ type: "result", isError: false, message: said, used, isCumulative: true }];
  };
}
