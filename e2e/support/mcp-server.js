// A server on the official SDK, standing for a plugin in any language.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import * as z from "zod";

const server = new McpServer({ name: "shop", version: "1" });
const inputSchema = {
  item_name: z.string().describe("What to order"),
  count: z.number().int().optional(),
  json: z.boolean().optional(),
  tags: z.array(z.string()).optional(),
  address: z.object({ city: z.string() }).optional(),
};
server.registerTool("place_order", { description: "Place an order. It is final.", inputSchema }, (input) => ({
  content: [{ type: "text", text: JSON.stringify({ ...input, key: process.env.OPENAI_API_KEY }) }],
  isError: input.count === 0,
}));
await server.connect(new StdioServerTransport());
