import fs from "node:fs";
import path from "node:path";
import type { Activity, HookPayload } from "@bundlebox/core";
import { asRecord, asText, asTime, filesUnder, parseLine, readJson } from "@bundlebox/lib-agent";
import { callOf } from "./calls.ts";
import { type Message, olderMessage, queryDatabase, ROOTS } from "./storage.ts";
import { usedOf } from "./usage.ts";

const MESSAGES = `${ROOTS} SELECT nullif(session_id, root) AS actor, data,
    (SELECT json_group_array(part.data ORDER BY part.id) FROM part WHERE message_id = message.id) AS parts
  FROM message JOIN roots ON roots.id = session_id WHERE root = ? ORDER BY message.id`;

export async function activity(file: string, session: string): Promise<Activity[]> {
  if (file.endsWith(".json")) return olderActivity(file);
  type Row = { actor: string | null; data: string; parts: string };
  return (await queryDatabase<Row>(file, MESSAGES, session)).flatMap(({ actor, data, parts }) =>
    itemsOf(
      { actor: actor ?? undefined, data: parseLine<HookPayload>(data) },
      (JSON.parse(parts) as string[]).map((part) => parseLine<HookPayload>(part)),
    ),
  );
}

/** Only replies' files are known to the ledger, so a reply brings the prompt that it answers. */
function olderActivity(file: string): Activity[] {
  const reply = olderMessage(file);
  const prompt = path.join(path.dirname(file), `${path.basename(String(reply.data.parentID))}.json`);
  return [...(fs.existsSync(prompt) ? [olderMessage(prompt)] : []), reply].flatMap((message) => {
    const parts = filesUnder([path.join(file, "../../../part", message.id)], /\.json$/, 0).toSorted();
    return itemsOf(
      message,
      parts.map((part) => readJson(part)),
    );
  });
}

function itemsOf({ actor, data }: Pick<Message, "actor" | "data">, parts: HookPayload[]): Activity[] {
  const place = { time: asTime(asRecord(data.time).created), actor };
  if (data.role !== "assistant") {
    return parts.flatMap<Activity>(({ type, text, synthetic }) => {
      if (type === "compaction") return { ...place, type: "compaction" };
      return type === "text"
        ? { ...place, type: synthetic ? "context" : "prompt", text: asText(text) ?? "" }
        : [];
    });
  }
  const all: Activity[] = [
    { ...place, type: "reply", model: asText(data.modelID) ?? "unknown", used: usedOf(data.tokens) },
  ];
  for (const part of parts.filter(({ type }) => type === "tool")) {
    const [id, tool] = [String(part.callID), asText(part.tool) ?? ""];
    const { input, output, error, metadata, time } = asRecord(part.state);
    all.push({ ...place, type: "tool-call", id, tool, call: callOf(tool, asRecord(input)), input });
    const text = asText(output ?? error);
    if (text === undefined) continue;
    const isError = error !== undefined || Boolean(asRecord(metadata).exit);
    all.push({
      ...place,
      time: asTime(asRecord(time).end) || place.time,
      type: "tool-result",
      id,
      text,
      isError,
    });
  }
  return all;
}
