import { once } from "node:events";
import net from "node:net";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { McpServer } from "@bundlebox/core";
import { jsonSchemaOf } from "@bundlebox/core/internal";
import type { Turn } from "@bundlebox/lib-turn";
import { callTools, nameForModels } from "@bundlebox/lib-turn/internal";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import pLimit from "p-limit";

const SERVER_NAME = "bundlebox";

/** Offers the turn's tools on a socket in `folder`, which must be private to the user. */
export async function serveTools(
  turn: Turn,
  folder: string,
): Promise<{ server: McpServer; close(): Promise<void> }> {
  const address = path.join(process.platform === "win32" ? String.raw`\\?\pipe` : "", folder, "tools");
  const closing = new AbortController();
  const calling = { ...turn, signal: AbortSignal.any([turn.signal, closing.signal]) };
  const tools = turn.tools
    .filter(({ isForPeople }) => !isForPeople)
    .map(({ name, summary, input }) => ({
      name: nameForModels(name),
      description: summary,
      inputSchema: jsonSchemaOf(input),
    }));
  // On the tape, each result follows its own call.
  const inOrder = pLimit(1);

  const listener = net.createServer((socket) => {
    const server = new Server({ name: SERVER_NAME, version: "1" }, { capabilities: { tools: {} } });
    server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));
    server.setRequestHandler(
      CallToolRequestSchema,
      async ({ params: { name: tool, arguments: input = {} } }) => {
        const [result] = await inOrder(() => callTools(calling, [{ tool, input }], "agent"));
        return { content: [{ type: "text", text: result?.text ?? "" }], isError: result?.isError };
      },
    );
    // An agent that ends drops its connection.
    socket.on("error", () => {});
    void server.connect(new StdioServerTransport(socket, socket));
  });
  await once(listener.listen(address), "listening");
  return {
    server: {
      name: SERVER_NAME,
      command: process.execPath,
      args: [fileURLToPath(new URL("relay.js", import.meta.url)), address],
    },
    async close() {
      closing.abort();
      listener.close();
      await inOrder(() => {});
    },
  };
}
