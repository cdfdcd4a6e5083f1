// One streamed model call. The SDK runs no tool and no loop: those are the turn's.
import { type Usage, UserError } from "@bundlebox/core";
import { jsonSchemaOf } from "@bundlebox/core/internal";
import { splitInput } from "@bundlebox/lib-agent";
import { clip } from "@bundlebox/lib-text";
import type { ModelAnswer, ModelRequest, Turn } from "@bundlebox/lib-turn";
import { nameForModels } from "@bundlebox/lib-turn/internal";
import {
  APICallError,
  jsonSchema,
  type LanguageModel,
  type LanguageModelUsage,
  RetryError,
  type StepResult,
  streamText,
  type ToolSet,
} from "ai";
import { messagesOf, type Signed, systemOf } from "./messages.ts";
import type { Endpoint } from "./settings.ts";

const LONGEST_CALL_MS = 20 * 60_000;
const OVERFLOW =
  /prompt is too long|context[ _](?:length|window|size|limit|exceeded)|maximum (?:prompt length|number of tokens)|request_too_large/i;

/** `fault` is set when the model gave no whole answer. What it `used` may be known even so. */
export type Reply = ModelAnswer & { fault?: UserError; isOverflow?: boolean };

export async function ask(endpoint: Endpoint, { system, view }: ModelRequest, turn: Turn): Promise<Reply> {
  // The SDK would print its warnings into the conversation.
  globalThis.AI_SDK_LOG_WARNINGS ??= false;
  const offered = turn.tools.filter(({ isForPeople }) => !isForPeople);
  const stream = streamText({
    model: await modelAt(endpoint, turn.host.env[endpoint.key ?? ""]?.trim()),
    system: system ? systemOf(system) : undefined,
    messages: messagesOf(view, turn.model),
    tools: Object.fromEntries(
      offered.map(({ name, summary, input }) => [
        nameForModels(name),
        // Strict schemas, which OpenAI would assume, allow no optional input.
        {
          description: summary,
          inputSchema: jsonSchema(jsonSchemaOf(input)),
          ...(endpoint.provider === "openai" && { strict: false }),
        },
      ]),
    ),
    // The tape is the only record, so OpenAI need keep none.
    providerOptions: { openai: { store: false } },
    // The SDK never removes its listener, so each call gets a signal of its own.
    abortSignal: AbortSignal.any([turn.signal]),
    timeout: LONGEST_CALL_MS,
    onError() {},
  });
  let [fault, used]: [unknown, Usage | undefined] = [undefined, undefined];
  try {
    for await (const part of stream.fullStream) {
      if (part.type === "text-delta") turn.outlet.show?.({ type: "text", text: part.text });
      else if (part.type === "finish-step") used = usageOf(part.usage);
      else if (part.type === "error") fault ??= part.error;
      else if (part.type === "abort") fault ??= `no whole answer in ${LONGEST_CALL_MS / 60_000} minutes`;
    }
  } catch (thrown) {
    fault ??= thrown;
  }
  turn.signal.throwIfAborted();
  const step = fault === undefined ? (await stream.steps)[0] : undefined;
  // A stream that is cut between two events ends with no error, and with no reason either.
  if (!step || step.finishReason === "error" || (step.finishReason === "other" && !step.rawFinishReason))
    return { ...failure(endpoint, fault ?? step?.rawFinishReason ?? "its answer was cut short"), used };
  if (step.finishReason !== "stop" && step.toolCalls.length === 0)
    return { ...failure(endpoint, `it stopped early (${step.rawFinishReason ?? step.finishReason})`), used };
  return { text: step.text, calls: callsOf(step, turn.model), used };
}

async function modelAt(
  { provider, model, url: baseURL }: Endpoint,
  apiKey: string | undefined,
): Promise<LanguageModel> {
  const options = { baseURL, apiKey };
  if (provider === "anthropic") return (await import("@ai-sdk/anthropic")).createAnthropic(options)(model);
  if (provider === "openai") return (await import("@ai-sdk/openai")).createOpenAI(options).responses(model);
  if (provider === "google") return (await import("@ai-sdk/google")).createGoogleGenerativeAI(options)(model);
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  return createOpenAICompatible({ ...options, name: provider, includeUsage: true })(model);
}

function callsOf<Tools extends ToolSet>(step: StepResult<Tools>, model: string): ModelAnswer["calls"] {
  const reasoning = step.content.flatMap((part) =>
    part.type === "reasoning" ? { text: part.text, metadata: part.providerMetadata } : [],
  );
  return step.toolCalls.map(({ toolCallId, toolName, input, providerMetadata: metadata }, index) => {
    const signed: Signed = { model, metadata, ...(index === 0 && reasoning.length > 0 && { reasoning }) };
    return {
      call: toolCallId,
      tool: toolName,
      input,
      ...((metadata || signed.reasoning) && { provider: signed }),
    };
  });
}

function usageOf({
  inputTokens,
  inputTokenDetails: details,
  outputTokens,
}: LanguageModelUsage): Usage | undefined {
  if (inputTokens === undefined) return undefined;
  return splitInput(inputTokens, details.cacheReadTokens, details.cacheWriteTokens, outputTokens);
}

function failure({ url, key }: Endpoint, thrown: unknown): Reply {
  const cause = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  const { statusCode: status, responseBody = "" } = APICallError.isInstance(cause) ? cause : {};
  const said =
    cause instanceof Error ? cause.message : typeof cause === "string" ? cause : JSON.stringify(cause);
  const isOverflow = status === 413 || (status !== 429 && OVERFLOW.test(`${said} ${responseBody}`));
  const fix =
    status === 401 || status === 403
      ? `Check ${key ?? "that it needs no key"}.`
      : isOverflow
        ? "Send less, or choose a model with a larger context."
        : "The tape is whole: send another message to go on.";
  const message = `The model at ${new URL(url).host} failed${status && status >= 300 ? ` (HTTP ${status})` : ""}: ${clip(said, 500).replace(/\.?$/, ".")}`;
  return { text: "", fault: new UserError(message, fix, { cause }), isOverflow };
}
