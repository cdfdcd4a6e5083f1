// A view as the SDK's messages. A longer view gives the same messages and then more, which is what a cache needs.
import type { TapeEntry, TapeView } from "@bundlebox/lib-turn";
import { describeAnchor, describeForModels, nameForModels } from "@bundlebox/lib-turn/internal";
import type { AssistantContent, ModelMessage, ProviderMetadata, ToolResultPart } from "ai";

type AssistantPart = Exclude<AssistantContent, string>[number];

/** What a model wants back with its call. It means nothing to another model. */
export interface Signed {
  model: string;
  metadata?: ProviderMetadata;
  reasoning?: { text: string; metadata?: ProviderMetadata }[];
}

const BREAKPOINT = { anthropic: { cacheControl: { type: "ephemeral" } } };

export function systemOf(content: string): ModelMessage & { role: "system" } {
  return { role: "system", content, providerOptions: BREAKPOINT };
}

export function messagesOf(view: TapeView, model: string): ModelMessage[] {
  const messages: ModelMessage[] = [];
  const tell = (text: string): number => messages.push({ role: "user", content: [{ type: "text", text }] });
  const partsOf = <Part>(role: "assistant" | "tool"): Part[] => {
    if (messages.at(-1)?.role !== role) messages.push({ role, content: [] });
    return messages.at(-1)?.content as Part[];
  };
  /** Providers refuse an id that comes twice, and some servers give every call the same one. */
  const [ids, taken] = [new Map<string, string | undefined>(), new Set<string>()];

  const [first] = view.entries;
  const opening = describeAnchor(view);
  if (opening || first?.kind !== "message" || first.role !== "user")
    tell(opening || "[The record starts here.]");
  for (const entry of view.entries) {
    if (entry.kind === "message") {
      if (entry.role === "user") tell(describeForModels(entry));
      else if (entry.text.trim())
        partsOf<AssistantPart>("assistant").push({ type: "text", text: entry.text });
    } else if (entry.kind === "tool-call" && entry.by === "person") {
      ids.delete(entry.call);
      tell(describeForModels(entry));
    } else if (entry.kind === "tool-call") {
      const id =
        taken.has(entry.call) || !/^[\w-]{1,40}$/.test(entry.call) ? `call_tape_${entry.id}` : entry.call;
      taken.add(id);
      ids.set(entry.call, id);
      addCall(partsOf("assistant"), entry, id, model);
    } else {
      const toolCallId = ids.get(entry.call);
      const output = {
        type: entry.isError ? "error-text" : "text",
        value: entry.text || "[Nothing.]",
      } as const;
      if (toolCallId === undefined) tell(describeForModels(entry));
      else
        partsOf<ToolResultPart>("tool").push({
          type: "tool-result",
          toolCallId,
          toolName: nameOf(entry),
          output,
        });
    }
  }
  // The cache is looked up only 20 blocks back from a breakpoint, so the last request's end keeps its own.
  const lastAnswer = messages.findLastIndex(({ role }) => role === "assistant");
  for (const end of [messages[lastAnswer - 1], messages.at(-1)]) if (end) end.providerOptions = BREAKPOINT;
  return messages;
}

function addCall(
  parts: AssistantPart[],
  entry: TapeEntry<"tool-call">,
  toolCallId: string,
  model: string,
): void {
  const signed = entry.provider as Signed | undefined;
  const { metadata, reasoning = [] } = signed?.model === model ? signed : {};
  parts.unshift(
    ...reasoning.map(({ text, metadata: providerOptions }) => ({
      type: "reasoning" as const,
      text,
      providerOptions,
    })),
  );
  // Providers take only an object, and the result says what was wrong with anything else.
  const isObject = typeof entry.input === "object" && entry.input !== null && !Array.isArray(entry.input);
  const input = isObject ? entry.input : {};
  parts.push({ type: "tool-call", toolCallId, toolName: nameOf(entry), input, providerOptions: metadata });
}

function nameOf({ tool }: { tool: string }): string {
  return nameForModels(tool).slice(0, 64) || "unknown";
}
