import { randomUUID } from "node:crypto";
import { openConversations, type Turn } from "@bundlebox/lib-turn";
import { defineTool, SUBAGENT_CHANNEL } from "@bundlebox/lib-turn/internal";

export const subagent = defineTool({
  name: "subagent",
  summary: "Give a task to an agent with a fresh context, and get its answer",
  effect: "spend",
  input: { task: { type: "string", positional: true, required: true, summary: "All that it needs to know" } },
  async run({ task }, context) {
    const { host, tape, workspace, message, signal, agent, model } = context as Turn;
    const own = `${tape.name}/${randomUUID().slice(0, 8)}`;
    // The heading keeps a task that opens with a comma from being run as a command.
    const { ended, text } = await openConversations(host, { agent, model, workspace, tape: own }).receive(
      { channel: SUBAGENT_CHANNEL, chat: tape.name, text: `Task: ${task}`, isOperator: message.isOperator },
      { send() {}, signal },
    );
    if (ended !== "answered") throw new Error(`The sub-agent did not finish (${ended}). ${text}`);
    return text;
  },
});
