// A scripted stand-in for Anthropic's Messages API. It proves plumbing, never the quality of answers.
// A turn is { text?, tools?: [{ name, input }] } or { error: <HTTP status> }; the last one repeats.
import http from "node:http";
import { buffer } from "node:stream/consumers";

/** Different on every call, so that a double count shows. */
const usageOf = (n) => ({ input: 100 * n + 1, cacheRead: 1000 * n, cacheWrite: 10 * n, output: 20 * n + 3 });

/** `earlier` holds the requests of earlier launches, so that a resumed conversation goes on through the script. */
export async function startScriptedApi({ port, turns, earlier, onRequest }) {
  let calls = earlier.filter(({ usage }) => usage).length;
  let next = earlier.filter(({ isTurn }) => isTurn).length;

  const server = http.createServer(async (request, response) => {
    const raw = await buffer(request);
    const json = (status, body) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    if (request.url.includes("count_tokens")) return json(200, { input_tokens: 100 });
    if (request.method !== "POST" || !/\/messages(\?|$)/.test(request.url)) return json(404, {});

    const body = JSON.parse(raw);
    const isTurn = body.tools?.length > 0;
    const turn = isTurn ? turns[Math.min(next++, turns.length - 1)] : { text: "A side reply" };
    const usage = turn.error ? undefined : usageOf(++calls);
    onRequest({ isTurn, bytes: raw.length, body, usage, apiKey: request.headers["x-api-key"] });
    if (turn.error)
      return json(turn.error, {
        type: "error",
        error: { type: "invalid_request_error", message: "scripted error" },
      });

    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of eventsOf(turn, `msg_${calls}`, body.model, usage)) {
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    }
    return response.end();
  });
  await new Promise((resolve) => server.listen(port, "127.0.0.1", resolve));
  return server;
}

function eventsOf({ text, tools = [] }, id, model, { input, cacheRead, cacheWrite, output }) {
  const blocks = [
    ...(text
      ? [
          [
            { type: "text", text: "" },
            { type: "text_delta", text },
          ],
        ]
      : []),
    ...tools.map((tool, at) => [
      { type: "tool_use", id: `toolu_${id}_${at}`, name: tool.name, input: {} },
      { type: "input_json_delta", partial_json: JSON.stringify(tool.input) },
    ]),
  ];
  const usage = {
    input_tokens: input,
    cache_read_input_tokens: cacheRead,
    cache_creation_input_tokens: cacheWrite,
    output_tokens: 1,
  };
  return [
    {
      type: "message_start",
      message: { id, type: "message", role: "assistant", model, content: [], stop_reason: null, usage },
    },
    ...blocks.flatMap(([block, delta], index) => [
      { type: "content_block_start", index, content_block: block },
      { type: "content_block_delta", index, delta },
      { type: "content_block_stop", index },
    ]),
    {
      type: "message_delta",
      delta: { stop_reason: tools.length > 0 ? "tool_use" : "end_turn" },
      usage: { output_tokens: output },
    },
    { type: "message_stop" },
  ];
}
