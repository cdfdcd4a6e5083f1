import type { Activity, HookPayload } from "@bundlebox/core";
import { asRecord, asText, asTime, jsonLines } from "@bundlebox/lib-agent";
import { callOf } from "./calls.ts";
import { usedOf } from "./usage.ts";

export async function activity(file: string): Promise<Activity[]> {
  const all: Activity[] = [];
  for await (const { type, data, timestamp, agentId } of jsonLines(file)) {
    const item = itemOf(type, asRecord(data), { time: asTime(timestamp), actor: asText(agentId) });
    if (item) all.push(item);
  }
  return all;
}

function itemOf(
  type: unknown,
  data: HookPayload,
  place: Pick<Activity, "time" | "actor">,
): Activity | undefined {
  const id = String(data.toolCallId);
  switch (type) {
    case "user.message":
      return { ...place, type: "prompt", text: asText(data.content) ?? "" };
    case "session.usage_record": {
      const model = asText(asRecord(data.usage).model) ?? "unknown";
      return { ...place, type: "reply", model, used: usedOf(data.usage) };
    }
    case "tool.execution_start": {
      const [tool, input] = [asText(data.toolName) ?? "", data.arguments];
      return { ...place, type: "tool-call", id, tool, call: callOf(tool, input), input };
    }
    case "tool.execution_complete": {
      const text = asText(asRecord(data.result).content ?? asRecord(data.error).message) ?? "";
      const isError = data.success === false || Boolean(asRecord(data.shellExecution).exitCode);
      return { ...place, type: "tool-result", id, text, isError };
    }
    case "hook.end": {
      const text = asText(asRecord(data.output).additionalContext);
      return text ? { ...place, type: "context", text } : undefined;
    }
    case "session.compaction_complete":
      return data.success === false ? undefined : { ...place, type: "compaction" };
    default:
      return undefined;
  }
}
