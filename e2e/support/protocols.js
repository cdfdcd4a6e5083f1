// One scripted reply, as each vendor's API would stream it.

/** Of a reply's output, so that an adapter which drops or doubles it shows. */
const REASONING_TOKENS = 2;

/** A tool's `raw` stands in for its input, so that it can be broken JSON. */
const argumentsOf = ({ raw, input }) => raw ?? JSON.stringify(input);

function anthropic({ text, tools, id, model, usage }) {
  const textBlock = [
    { type: "text", text: "" },
    { type: "text_delta", text },
  ];
  const blocks = [
    ...(text ? [textBlock] : []),
    ...tools.map((tool, at) => [
      { type: "tool_use", id: `toolu_${id}_${at}`, name: tool.name, input: {} },
      { type: "input_json_delta", partial_json: argumentsOf(tool) },
    ]),
  ];
  const started = {
    input_tokens: usage.input,
    cache_read_input_tokens: usage.cacheRead,
    cache_creation_input_tokens: usage.cacheWrite,
    cache_creation: { ephemeral_5m_input_tokens: usage.cacheWrite, ephemeral_1h_input_tokens: 0 },
    output_tokens: 1,
  };
  const message = {
    id,
    type: "message",
    role: "assistant",
    model,
    content: [],
    stop_reason: null,
    usage: started,
  };
  return [
    { type: "message_start", message },
    ...blocks.flatMap(([block, delta], index) => [
      { type: "content_block_start", index, content_block: block },
      { type: "content_block_delta", index, delta },
      { type: "content_block_stop", index },
    ]),
    {
      type: "message_delta",
      delta: { stop_reason: tools.length > 0 ? "tool_use" : "end_turn" },
      usage: { output_tokens: usage.output },
    },
    { type: "message_stop" },
  ];
}

/** OpenAI's two APIs differ here only in their names for input and output. */
function openAiUsage({ input, cacheRead, output }, sent, received) {
  return {
    [`${sent}_tokens`]: input + cacheRead,
    [`${sent}_tokens_details`]: { cached_tokens: cacheRead },
    [`${received}_tokens`]: output,
    [`${received}_tokens_details`]: { reasoning_tokens: REASONING_TOKENS },
    total_tokens: input + cacheRead + output,
  };
}

function responses({ text, tools, id, model, usage }) {
  const items = [
    ...(text
      ? [{ type: "message", id: `msg_${id}`, role: "assistant", content: [{ type: "output_text", text }] }]
      : []),
    ...tools.map(({ name, namespace, input, raw }, at) => ({
      id: `fc_${id}_${at}`,
      status: "completed",
      call_id: `${id}_${at}`,
      name,
      ...(typeof input === "string"
        ? { type: "custom_tool_call", input }
        : { type: "function_call", namespace, arguments: argumentsOf({ raw, input }) }),
    })),
  ];
  return [
    { type: "response.created", response: { id, model, created_at: 1 } },
    ...items.flatMap((item, at) => [
      {
        type: "response.output_item.added",
        output_index: at,
        item: item.content ? { ...item, content: [] } : item,
      },
      ...(item.content
        ? [
            {
              type: "response.output_text.delta",
              output_index: at,
              content_index: 0,
              item_id: item.id,
              delta: text,
            },
          ]
        : []),
      { type: "response.output_item.done", output_index: at, item },
    ]),
    { type: "response.completed", response: { id, usage: openAiUsage(usage, "input", "output") } },
  ];
}

function chat({ text = null, tools, id, model, usage }) {
  const calls = tools.map((tool, index) => ({
    index,
    id: `${id}_${index}`,
    type: "function",
    function: { name: tool.name, arguments: argumentsOf(tool) },
  }));
  const delta = { role: "assistant", content: text, ...(calls.length > 0 && { tool_calls: calls }) };
  return [
    { choices: [{ index: 0, delta, finish_reason: null }] },
    { choices: [{ index: 0, delta: {}, finish_reason: calls.length > 0 ? "tool_calls" : "stop" }] },
    { choices: [], usage: openAiUsage(usage, "prompt", "completion") },
  ].map((chunk) => ({ id, object: "chat.completion.chunk", created: 1, model, ...chunk }));
}

function gemini({ text, tools, id, isCut, usage: { input, cacheRead, output } }) {
  const parts = [
    ...(text ? [{ text }] : []),
    ...tools.map(({ name, input: args, signature }) => ({
      functionCall: { name, args },
      thoughtSignature: signature,
    })),
  ];
  const usageMetadata = {
    promptTokenCount: input + cacheRead,
    cachedContentTokenCount: cacheRead,
    candidatesTokenCount: output - REASONING_TOKENS,
    thoughtsTokenCount: REASONING_TOKENS,
    totalTokenCount: input + cacheRead + output,
  };
  return [
    {
      candidates: [{ content: { role: "model", parts }, finishReason: isCut ? undefined : "STOP" }],
      usageMetadata,
      responseId: id,
    },
  ];
}

/** `closing` counts the last events, which a cut stream lacks. */
export const PROTOCOLS = [
  { url: /\/messages(\?|$)/, events: anthropic, closing: 2, hasCacheWrites: true },
  { url: /\/responses$/, events: responses, closing: 1 },
  { url: /\/chat\/completions$/, events: chat, closing: 2, ending: "data: [DONE]\n\n" },
  { url: /:streamGenerateContent/, events: gemini, closing: 0 },
];
