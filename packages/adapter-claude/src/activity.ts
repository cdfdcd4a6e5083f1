import type { Activity, HookPayload } from "@bundlebox/core";
import { asList, asRecord, asRecords, asText, asTime, jsonLines, textOf } from "@bundlebox/lib-agent";
import { callOf } from "./calls.ts";
import { usedOf } from "./usage.ts";

type Place = Pick<Activity, "time" | "actor">;

export async function activity(file: string, session: string): Promise<Activity[]> {
  const all: Activity[] = [];
  // A reply is written as a line for each of its blocks, and the last has the whole output.
  const latest = new Map<string | undefined, { key: string; reply: Activity & { type: "reply" } }>();
  for await (const line of jsonLines(file)) {
    if ((asRecord(line.forkedFrom).sessionId ?? session) !== session) continue;
    const actor = line.isSidechain === true ? (asText(line.agentId) ?? "sub-agent") : undefined;
    const place = { time: asTime(line.timestamp), actor };
    const message = asRecord(line.message);
    if (line.type !== "assistant") all.push(...givenToModel(line, place));
    else if (message.model !== "<synthetic>") {
      const used = usedOf(message.usage);
      const key = [message.id, line.requestRef ?? line.requestId, used.input, used.cacheRead].join();
      const last = latest.get(actor);
      if (last?.key !== key) {
        const reply = { ...place, type: "reply" as const, model: asText(message.model) ?? "unknown", used };
        latest.set(actor, { key, reply });
        all.push(reply);
      } else if (used.output > last.reply.used.output) last.reply.used = used;
      for (const { type, id, name, input } of asRecords(message.content)) {
        if (type !== "tool_use") continue;
        const tool = asText(name) ?? "";
        all.push({
          ...place,
          type: "tool-call",
          id: String(id),
          tool,
          call: callOf(tool, asRecord(input)),
          input,
        });
      }
    }
  }
  return all;
}

function givenToModel(line: HookPayload, place: Place): Activity[] {
  if (line.subtype === "compact_boundary") return [{ ...place, type: "compaction" }];
  const attachment = asRecord(line.attachment);
  if (attachment.type === "hook_additional_context")
    return asList(attachment.content).map((text) => ({ ...place, type: "context", text }));
  if (line.type !== "user" || line.isMeta || line.isCompactSummary) return [];

  const { content } = asRecord(line.message);
  const results = asRecords(content).filter(({ type }) => type === "tool_result");
  if (results.length === 0) {
    const text = textOf(content);
    const isInterrupt = text.startsWith("[Request interrupted by user");
    return [isInterrupt ? { ...place, type: "interrupt" } : { ...place, type: "prompt", text }];
  }
  return results.map((result) => ({
    ...place,
    type: "tool-result",
    id: String(result.tool_use_id),
    text: textOf(result.content),
    isError: result.is_error === true,
  }));
}
