import type { Host } from "@bundlebox/core";
import type { Conversations, Progress, TurnResult } from "@bundlebox/lib-turn";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import * as z from "zod";

const WITHOUT_TEXT: Partial<Record<TurnResult["ended"], string>> = {
  steered: "The message joined a turn that was running, whose caller gets the answer.",
  dropped: "The message was dropped.",
  interrupted: "The turn was interrupted.",
};

export function serverFor(conversations: Conversations, host: Host): McpServer {
  const version = host.plugins.find(({ name }) => name === "@bundlebox/channel-mcp")?.version ?? "0.0.0";
  const server = new McpServer({ name: "bundlebox-gateway", version });
  server.registerTool(
    "send",
    {
      description:
        "Send a message to the repository's agent, and get its answer. One that starts with a comma calls a tool with no model: ,help lists them.",
      inputSchema: z.strictObject({
        text: z.string().trim().min(1).describe("The message"),
        chat: z
          .string()
          .regex(/^[\w.-]{1,100}$/)
          .default("main")
          .describe("The conversation. Each remembers its own history"),
      }),
    },
    async ({ text, chat }, { signal, sendNotification, _meta: meta }) => {
      const progressToken = meta?.progressToken;
      let progress = 0;
      const show = (step: Progress): void => {
        if (progressToken === undefined || step.type !== "tool-call") return;
        const params = { progressToken, progress: ++progress, message: step.tool };
        sendNotification({ method: "notifications/progress", params }).catch(() => {});
      };
      const { ended, text: answer } = await conversations.receive(
        { channel: "mcp", chat, text, isOperator: true },
        { send() {}, show, signal },
      );
      return {
        content: [{ type: "text", text: answer || (WITHOUT_TEXT[ended] ?? "") }],
        isError: ended !== "answered" && ended !== "steered",
      };
    },
  );
  return server;
}
