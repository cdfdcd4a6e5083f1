// OTLP's JSON encoding with the GenAI conventions: one line, and one trace, for each turn.
import { createHash } from "node:crypto";
import type { TapeEntry, TapeStore } from "@bundlebox/lib-turn";
import { entriesOf } from "@bundlebox/lib-turn/internal";
import { bodyOf } from "./describe.ts";
import { lineOf } from "./jsonl.ts";

const SPAN_KIND = { internal: 1, client: 3 };
const ERROR = { code: 2 };
/** Collectors refuse a request of more than a few megabytes. */
const MOST_ENTRIES_IN_A_TRACE = 200;

export async function* otlpLines(store: TapeStore, tapes: readonly string[]): AsyncIterable<string> {
  for (const tape of tapes) {
    let turn: TapeEntry[] = [];
    for await (const entry of entriesOf(store, tape)) {
      if (entry.kind === "spill") continue;
      const opens =
        (entry.kind === "message" && entry.role === "user") ||
        (entry.kind === "tool-call" && entry.by === "person");
      if (turn.length > 0 && (opens || (entry.kind === "step" && turn.length >= MOST_ENTRIES_IN_A_TRACE))) {
        yield lineOf(traceOf(tape, turn));
        turn = [];
      }
      turn.push(entry);
    }
    if (turn.length > 0) yield lineOf(traceOf(tape, turn));
  }
}

function attributes(values: Record<string, string | number | undefined>): object[] {
  return Object.entries(values).flatMap(([key, value]) =>
    value === undefined
      ? []
      : { key, value: typeof value === "number" ? { intValue: String(value) } : { stringValue: value } },
  );
}

function nanoseconds(iso: string, earlierMs = 0): string {
  return `${Date.parse(iso) - earlierMs}000000`;
}

function traceOf(tape: string, entries: TapeEntry[]): object {
  const [first, last] = [entries[0], entries.at(-1)] as [TapeEntry, TapeEntry];
  // Ids follow from the entries, so a second export gives the same ones.
  const hex = (what: string | number, length: number): string =>
    createHash("sha256").update(`${tape} ${first.id} ${first.time} ${what}`).digest("hex").slice(0, length);
  const [traceId, rootId] = [hex("trace", 32), hex("root", 16)];
  const children = entries.flatMap((entry, at) => {
    const span = spanOf(entry, entries.slice(at + 1));
    return span ? { traceId, spanId: hex(entry.id, 16), parentSpanId: rootId, ...span } : [];
  });
  const root = {
    traceId,
    spanId: rootId,
    name: "invoke_agent",
    kind: SPAN_KIND.internal,
    startTimeUnixNano: nanoseconds(first.time),
    endTimeUnixNano: nanoseconds(last.time),
    attributes: attributes({ "gen_ai.operation.name": "invoke_agent", "gen_ai.conversation.id": tape }),
    events: entries.flatMap(eventOf),
    ...(entries.some(({ kind }) => kind === "error") && { status: ERROR }),
  };
  const resource = { attributes: attributes({ "service.name": "bundlebox" }) };
  return {
    resourceSpans: [
      { resource, scopeSpans: [{ scope: { name: "bundlebox.tape" }, spans: [root, ...children] }] },
    ],
  };
}

function eventOf(entry: TapeEntry): object[] {
  if (entry.kind === "step" || entry.kind === "tool-call" || entry.kind === "tool-result") return [];
  const values = {
    name: "name" in entry ? entry.name : undefined,
    role: "role" in entry ? entry.role : undefined,
    text: bodyOf(entry),
  };
  return [{ timeUnixNano: nanoseconds(entry.time), name: entry.kind, attributes: attributes(values) }];
}

function spanOf(entry: TapeEntry, later: TapeEntry[]): object | undefined {
  if (entry.kind === "step") {
    const { agent, model, used, ms, time } = entry;
    return {
      name: `chat ${model}`.trim(),
      kind: SPAN_KIND.client,
      startTimeUnixNano: nanoseconds(time, ms),
      endTimeUnixNano: nanoseconds(time),
      attributes: attributes({
        "gen_ai.operation.name": "chat",
        "gen_ai.agent.name": agent,
        "gen_ai.request.model": model,
        // The conventions count cached tokens as input too.
        "gen_ai.usage.input_tokens": used ? used.input + used.cacheRead + used.cacheWrite : undefined,
        "gen_ai.usage.cache_read.input_tokens": used?.cacheRead,
        "gen_ai.usage.cache_creation.input_tokens": used?.cacheWrite,
        "gen_ai.usage.output_tokens": used?.output,
      }),
    };
  }
  if (entry.kind !== "tool-call") return undefined;
  const result = later.find(
    (each): each is TapeEntry<"tool-result"> => each.kind === "tool-result" && each.call === entry.call,
  );
  return {
    name: `execute_tool ${entry.tool}`,
    kind: SPAN_KIND.internal,
    startTimeUnixNano: nanoseconds(entry.time),
    endTimeUnixNano: nanoseconds((result ?? entry).time),
    attributes: attributes({
      "gen_ai.operation.name": "execute_tool",
      "gen_ai.tool.name": entry.tool,
      "gen_ai.tool.call.id": entry.call,
      "gen_ai.tool.call.arguments": bodyOf(entry),
      "gen_ai.tool.call.result": result?.text,
    }),
    ...((result?.isError ?? true) && { status: ERROR }),
  };
}
