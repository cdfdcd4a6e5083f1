// OpenCode's hooks are JavaScript. These payloads are the ones that the plugin in plugin-source.ts sends.
import type { AgentEvent, AgentEvents } from "@bundlebox/core";
import { asRecord, asText } from "@bundlebox/lib-agent";
import { callOf } from "./calls.ts";

export default {
  read(payload): AgentEvent | undefined {
    // A sub-agent has a session of its own.
    const place = { session: asText(payload.sessionID) ?? "", cwd: asText(payload.cwd) ?? "" };
    const tool = asText(payload.tool) ?? "";
    const call = callOf(tool, asRecord(payload.args));
    switch (payload.hook) {
      case "session.created":
        return { ...place, type: "start", accepts: [] };
      case "chat.message":
        return { ...place, type: "prompt", text: asText(payload.text) ?? "", accepts: ["context"] };
      case "tool.execute.before":
        return { ...place, type: "before-tool", tool, call, accepts: ["refuse"] };
      case "tool.execute.after":
        return {
          ...place,
          type: "after-tool",
          tool,
          call,
          output: asText(payload.output),
          accepts: ["replace"],
        };
      case "session.compacted":
        return { ...place, type: "compaction", accepts: [] };
      case "session.idle":
        return { ...place, type: "stop", accepts: ["refuse"] };
      case "session.deleted":
        return { ...place, type: "end", accepts: [] };
      default:
        return undefined;
    }
  },
  // A tool that throws reaches no hook. A command that exits with an error does.
  canReplace: (tool, isError) => !isError || callOf(tool, {}).kind === "shell",

  write: (reply) => ({ json: reply }),
} satisfies AgentEvents;
