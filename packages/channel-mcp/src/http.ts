import { createHash, randomUUID, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { type Host, messageOf, UserError } from "@bundlebox/core";
import { httpUrl, isLoopback } from "@bundlebox/lib-net";
import type { Conversations } from "@bundlebox/lib-turn";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { serverFor } from "./server.ts";

const MOST_BODY_BYTES = 1024 * 1024;
/** Clients often leave without saying so. Past this, the session that was used longest ago ends. */
const MOST_SESSIONS = 200;

export async function serve(conversations: Conversations, host: Host, token: string): Promise<void> {
  // A client cancels a call in a later request, which only a session ties to it.
  const sessions = new Map<string, StreamableHTTPServerTransport>();

  function remember(id: string, transport: StreamableHTTPServerTransport): void {
    sessions.delete(id);
    sessions.set(id, transport);
    const [oldest] = sessions;
    if (!oldest || sessions.size <= MOST_SESSIONS) return;
    sessions.delete(oldest[0]);
    void oldest[1].close();
  }

  async function handle(request: http.IncomingMessage, response: http.ServerResponse): Promise<void> {
    const refusal = refusalOf(request, token);
    if (refusal) return refuse(response, ...refusal);
    const id = request.headers["mcp-session-id"];
    if (typeof id === "string") {
      const known = sessions.get(id);
      if (!known) return refuse(response, 404, "That session has ended.");
      remember(id, known);
      return known.handleRequest(request, response);
    }
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (opened) => remember(opened, transport),
      onsessionclosed: (closed) => void sessions.delete(closed),
      maxRequestBodySize: MOST_BODY_BYTES,
    });
    await serverFor(conversations, host).connect(transport);
    return transport.handleRequest(request, response);
  }

  const server = http.createServer((request, response) => {
    handle(request, response).catch((fault: unknown) => {
      host.notify({ type: "warning", text: `MCP: ${messageOf(fault)}` });
      response.destroy();
    });
  });
  const { port } = host.config.mcp;
  await once(server.listen(port, "127.0.0.1"), "listening").catch((fault: NodeJS.ErrnoException) => {
    throw new UserError(`The port ${port} cannot be opened (${fault.code}).`, "Set mcp.port to another.");
  });
  host.notify({
    type: "info",
    text: `MCP: listening at http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`,
  });

  if (!host.signal.aborted) await once(host.signal, "abort");
  await Promise.all([...sessions.values()].map((transport) => transport.close()));
  server.close();
  server.closeAllConnections();
}

/** A web page can send requests to this machine, under a name of its own that leads here. */
function refusalOf({ headers, url = "" }: http.IncomingMessage, token: string): [number, string] | undefined {
  const asked = httpUrl(`http://${headers.host}`);
  if (!asked || !isLoopback(asked) || asked.host !== headers.host?.toLowerCase())
    return [403, "The Host is not this machine."];
  if (headers.origin !== undefined && headers.origin !== asked.origin)
    return [403, "The Origin is not this server."];
  const given = /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
  if (!timingSafeEqual(digest(given), digest(token))) return [401, "Send BB_MCP_TOKEN as a Bearer token."];
  return url.split("?", 1)[0] === "/mcp" ? undefined : [404, "The server is at /mcp."];
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

function refuse(response: http.ServerResponse, status: number, message: string): void {
  response
    .writeHead(status, {
      "content-type": "application/json",
      ...(status === 401 && { "www-authenticate": "Bearer" }),
    })
    .end(JSON.stringify({ jsonrpc: "2.0", id: null, error: { code: -32_000, message } }));
}
