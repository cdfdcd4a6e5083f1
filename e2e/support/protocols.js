// One scripted reply, as each vendor's API would stream it.

/** Of a reply's output, so that an adapter which drops or doubles it shows. */
const REASONING_TOKENS = 2;

function anthropic({ text, tools, id, model, usage }) {
  const textBlock = [
    { type: "text", text: "" },
    { type: "text_delta", text },
  ];
  const blocks = [
    ...(text ? [textBlock] : []),
    ...tools.map((tool, at) => [
      { type: "tool_use", id: `toolu_${id}_${at}`, name: tool.name, input: {} },
      { type: "input_json_delta", partial_json: JSON.stringify(tool.input) },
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

function responses({ text, tools, id, usage }) {
  const items = [
    ...(text
      ? [{ type: "message", id: `msg_${id}`, role: "assistant", content: [{ type: "output_text", text }] }]
      : []),
    ...tools.map(({ name, namespace, input }, at) => ({
      call_id: `${id}_${at}`,
      name,
      ...(typeof input === "string"
        ? { type: "custom_tool_call", input }
        : { type: "function_call", namespace, arguments: JSON.stringify(input) }),
    })),
  ];
  return [
    { type: "response.created", response: { id } },
    ...items.map((item, at) => ({ type: "response.output_item.done", output_index: at, item })),
    { type: "response.completed", response: { id, usage: openAiUsage(usage, "input", "output") } },
  ];
}

function chat({ text = null, tools, id, model, usage }) {
  const calls = tools.map(({ name, input }, index) => ({
    index,
    id: `${id}_${index}`,
    type: "function",
    function: { name, arguments: JSON.stringify(input) },
  }));
  const delta = { role: "assistant", content: text, ...(calls.length > 0 && { tool_calls: calls }) };
  return [
    { choices: [{ index: 0, delta, finish_reason: null }] },
    { choices: [{ index: 0, delta: {}, finish_reason: calls.length > 0 ? "tool_calls" : "stop" }] },
    { choices: [], usage: openAiUsage(usage, "prompt", "completion") },
  ].map((chunk) => ({ id, object: "chat.completion.chunk", created: 1, model, ...chunk }));
}

function gemini({ text, tools, id, usage: { input, cacheRead, output } }) {
  const parts = [
    ...(text ? [{ text }] : []),
    ...tools.map(({ name, input: args }) => ({ functionCall: { name, args } })),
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
      candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }],
      usageMetadata,
      responseId: id,
    },
  ];
}

export const PROTOCOLS = [
  { url: /\/messages(\?|$)/, events: anthropic, hasCacheWrites: true },
  { url: /\/responses$/, events: responses },
  { url: /\/chat\/completions$/, events: chat, ending: "data: [DONE]\n\n" },
  { url: /:streamGenerateContent/, events: gemini },
];
