// A scripted stand-in for the model APIs. It proves plumbing, never the quality of answers.
// A turn is { text?, tools?: [{ name, input }], isCut? } or { error: <HTTP status>, message? }; the last one repeats.
import http from "node:http";
import { buffer } from "node:stream/consumers";
import { PROTOCOLS } from "./protocols.js";

/** Different on every call, so that a double count shows. Only Anthropic's API reports cache writes. */
const usageOf = (n, hasCacheWrites) => ({
  input: 100 * n + 1,
  cacheRead: 1000 * n,
  cacheWrite: hasCacheWrites ? 10 * n : 0,
  output: 20 * n + 3,
});

const offersTools = ({ tools, input }) =>
  [tools, ...(Array.isArray(input) ? input.map((item) => item.tools) : [])].some((list) => list?.length > 0);

/**
 * A request that offers no tools (a title, a summary) takes no turn, unless the agent is `toolless`.
 * `earlier` holds the requests of earlier launches, so that a resumed conversation goes on through the script.
 */
export async function startScriptedApi({ port, turns, toolless, earlier, onRequest }) {
  let calls = earlier.filter(({ usage }) => usage).length;
  let next = earlier.filter(({ isTurn }) => isTurn).length;

  const server = http.createServer(async (request, response) => {
    const raw = await buffer(request);
    const json = (status, body) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    if (/count_?tokens/i.test(request.url)) return json(200, { input_tokens: 100, totalTokens: 100 });
    const protocol = request.method === "POST" && PROTOCOLS.find(({ url }) => url.test(request.url));
    if (!protocol) return json(404, {});

    const body = JSON.parse(raw);
    // Codex's sub-agents run beside their parent, so they cannot take turns with it.
    const isTurn = (toolless || offersTools(body)) && !request.headers["x-openai-subagent"];
    const turn = isTurn ? turns[Math.min(next++, turns.length - 1)] : { text: "A side reply" };
    const usage = turn.error ? undefined : usageOf(++calls, protocol.hasCacheWrites);
    onRequest({ isTurn, bytes: raw.length, body, usage, headers: request.headers });
    if (turn.error) {
      const error = {
        type: "invalid_request_error",
        code: turn.error,
        message: turn.message ?? `scripted error ${turn.error}`,
      };
      return json(turn.error, { type: "error", error });
    }

    response.writeHead(200, { "content-type": "text/event-stream", "request-id": `req_reply_${calls}` });
    const events = protocol.events({ tools: [], ...turn, id: `reply_${calls}`, model: body.model, usage });
    for (const event of events.slice(0, events.length - (turn.isCut ? protocol.closing : 0))) {
      response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    }
    return response.end(turn.isCut ? undefined : protocol.ending);
  });
  await new Promise((resolve) => server.listen(port, "127.0.0.1", resolve));
  return server;
}
