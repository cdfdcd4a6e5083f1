import type { Activity, HookPayload, Usage } from "@bundlebox/core";
import { asList, asRecord, asText, asTime, textOf } from "@bundlebox/lib-agent";
import { callsOf } from "./calls.ts";
import { rolloutLines } from "./rollouts.ts";
import { parentOf, stepOf, usedOf } from "./usage.ts";

/** Codex tells the model of a failure only in words. */
const FAILED = /^Script (?:failed|error)|^(?:Process exited with code|Exit code:) [1-9]|"exit_code":[1-9]/m;
/** What Codex itself sends in the user's name. */
const NOT_TYPED = /^(?:# AGENTS\.md instructions|<(?:environment_context|user_instructions|turn_aborted)>)/;

export async function activity(file: string): Promise<Activity[]> {
  const all: Activity[] = [];
  // A call's usage is written after its tool calls, which wait here to follow it.
  const waiting: Activity[] = [];
  const state: { counter?: Usage; hasRecords?: boolean; model?: string } = {};
  let meta: HookPayload | undefined;

  for await (const line of rolloutLines(file)) {
    const payload = asRecord(line.payload);
    if (line.type === "session_meta") meta ??= payload;
    if (line.type === "turn_context") state.model = asText(payload.model) ?? state.model;
    if (Number(line.ordinal) < Number(meta?.subagent_history_start_ordinal)) continue;
    const place = {
      time: asTime(line.timestamp),
      actor: meta && parentOf(meta) ? asText(meta.id) : undefined,
    };

    state.hasRecords ||= line.type === "token_usage_record";
    const { total_token_usage: total = null, last_token_usage: last = null } = asRecord(payload.info);
    const isStep = payload.type === "token_count" && !state.hasRecords && (total ?? last) !== null;
    const used = isStep
      ? stepOf(total, last, state)
      : line.type === "token_usage_record" && usedOf(payload.usage);
    if (used) {
      all.push({ ...place, type: "reply", model: asText(payload.model) ?? state.model ?? "unknown", used });
      for (const item of waiting.splice(0)) all.push({ ...item, time: place.time });
    }
    if (line.type === "compacted") all.push({ ...place, type: "compaction" });
    // A parent ends its sub-agents in the same way.
    if (payload.type === "turn_aborted" && payload.reason === "interrupted" && !place.actor)
      all.push({ ...place, type: "interrupt" });
    if (line.type !== "response_item") continue;
    for (const item of itemsOf(payload, place))
      (item.type === "tool-call" || waiting.length > 0 ? waiting : all).push(item);
  }
  return [...all, ...waiting];
}

function itemsOf(item: HookPayload, place: Pick<Activity, "time" | "actor">): Activity[] {
  const [type, id] = [asText(item.type) ?? "", asText(item.call_id)];
  if (id && type.endsWith("_call"))
    return callsOf(item).map((call, at) => ({
      ...place,
      type: "tool-call",
      id: at ? `${id} ${at}` : id,
      ...call,
    }));
  if (id && type.endsWith("_call_output")) {
    const text = textOf(item.output);
    return [{ ...place, type: "tool-result", id, text, isError: FAILED.test(text.slice(0, 400)) }];
  }
  if (type !== "message") return [];
  const text = textOf(item.content);
  const kinds = asList(asRecord(item.internal_chat_message_metadata_passthrough).content_item_kinds);
  if (kinds.includes("hooks.additional_context")) return [{ ...place, type: "context", text }];
  return item.role === "user" && !NOT_TYPED.test(text) ? [{ ...place, type: "prompt", text }] : [];
}
