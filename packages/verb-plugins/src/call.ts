import { type Command, UserError } from "@bundlebox/core";
import { maskData } from "@bundlebox/lib-secrets";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { commandOfServer } from "./servers/settings.ts";

const input = {
  server: { type: "string", required: true, summary: "A name in plugins.servers" },
  tool: { type: "string", required: true, summary: "The tool's own name" },
  input: { type: "string", default: "{}", summary: "Its arguments, as a JSON object" },
} as const;

/** `data` is the tool's structured result, if it gave one. */
const command: Command<typeof input, { text: string; isError: boolean; data: unknown }> = {
  effect: "exec",
  input,

  async run({ server: name, tool, input: json }, host) {
    const server = { name, command: commandOfServer(host, name) };
    const call = { name: tool, arguments: objectOf(json) };
    const { withServer } = await import("./servers/client.ts");
    const {
      content,
      isError = false,
      structuredContent = null,
    } = (await withServer(host, server, (client, options) =>
      client.callTool(call, undefined, options),
    )) as CallToolResult;
    const text = content.map((part) => (part.type === "text" ? part.text : `[${part.type}]`)).join("\n");
    return maskData({ text, isError, data: structuredContent });
  },

  render: ({ text }) => text,
  exitCode: ({ isError }) => (isError ? 1 : 0),
};

function objectOf(json: string): Record<string, unknown> {
  try {
    if (json.trimStart().startsWith("{")) return JSON.parse(json) as Record<string, unknown>;
  } catch {
    // Reported below.
  }
  throw new UserError("--input is not a JSON object.", `Write it as '{"name": "value"}'.`);
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "plugins call": typeof command;
  }
}
