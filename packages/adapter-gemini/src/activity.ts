import path from "node:path";
import type { Activity, HookPayload } from "@bundlebox/core";
import { asRecord, asRecords, asText, asTime, jsonLines, textOf } from "@bundlebox/lib-agent";
import { callOf } from "./calls.ts";
import { readDocument, usedOf } from "./chats.ts";

const HOOK_CONTEXT = /<hook_context>([^]*?)<\/hook_context>/g;

type Place = Pick<Activity, "time" | "actor">;

export async function activity(file: string): Promise<Activity[]> {
  // A message is written again, whole, each time that it gains something.
  const messages = new Map<unknown, HookPayload>();
  for await (const line of file.endsWith(".json") ? [readDocument(file)] : jsonLines(file)) {
    const { messages: listed = line.messages } = asRecord(line.$set);
    for (const message of [line, ...asRecords(listed)])
      if (message.id) messages.set(message.id, { ...messages.get(message.id), ...message });
  }
  const { name, dir } = path.parse(file);
  const actor = path.basename(dir) === "chats" ? undefined : name;
  return [...messages.values()].flatMap((message) => {
    const place = { time: asTime(message.timestamp), actor };
    if (message.type === "user") return fromUser(textOf(message.content), place);
    return message.type === "gemini" ? fromModel(message, place) : [];
  });
}

function fromUser(whole: string, place: Place): Activity[] {
  if (whole.includes("<state_snapshot>")) return [{ ...place, type: "compaction" }];
  const typed = whole.startsWith("<session_context>") ? "" : whole.replaceAll(HOOK_CONTEXT, "").trim();
  const added = Array.from(whole.matchAll(HOOK_CONTEXT), ([, text = ""]): Activity => ({
    ...place,
    type: "context",
    text,
  }));
  return typed ? [{ ...place, type: "prompt", text: typed }, ...added] : added;
}

function fromModel({ tokens, model, toolCalls }: HookPayload, place: Place): Activity[] {
  const all: Activity[] = [];
  if (tokens) all.push({ ...place, type: "reply", model: asText(model) ?? "unknown", used: usedOf(tokens) });
  for (const { id: given, name, args, result, status, timestamp } of asRecords(toolCalls)) {
    const [id, tool] = [String(given), asText(name) ?? ""];
    all.push({ ...place, type: "tool-call", id, tool, call: callOf(tool, asRecord(args)), input: args });
    if (!result) continue;
    const responses = asRecords(result).map(({ functionResponse }) =>
      asRecord(asRecord(functionResponse).response),
    );
    const text = responses.flatMap(({ output, error }) => asText(output ?? error) ?? []).join("\n");
    const isError = status !== "success" || (tool === "run_shell_command" && /^Exit Code: [1-9]/m.test(text));
    all.push({ ...place, time: asTime(timestamp) || place.time, type: "tool-result", id, text, isError });
  }
  return all;
}
