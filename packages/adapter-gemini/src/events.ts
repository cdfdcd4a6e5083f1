import type { AgentEvent, AgentEvents } from "@bundlebox/core";
import { asRecord, asText, nestedReply, textOfBlocks } from "@bundlebox/lib-agent";
import { callOf } from "./calls.ts";

export default {
  read(payload): AgentEvent | null | undefined {
    const place = { session: asText(payload.session_id) ?? "", cwd: asText(payload.cwd) ?? "" };
    const tool = asText(payload.tool_name) ?? "";
    const call = callOf(tool, asRecord(payload.tool_input));
    // A sub-agent's calls look like its parent's, so neither may be taken to hold what the other read.
    if (tool === "invoke_agent") return { ...place, type: "compaction", accepts: [] };
    switch (payload.hook_event_name) {
      case "SessionStart":
        return { ...place, type: "start", accepts: ["context"] };
      case "BeforeAgent": {
        // Headless, what the start hook added arrives as a part of the first prompt.
        const text = (asText(payload.prompt) ?? "").replace(/^<hook_context>[^]*?<\/hook_context>\s*/, "");
        return { ...place, type: "prompt", text, accepts: ["context"] };
      }
      case "BeforeTool":
        return { ...place, type: "before-tool", tool, call, accepts: ["refuse"] };
      case "AfterTool": {
        const { llmContent } = asRecord(payload.tool_response);
        // Its only way to replace an output makes the call look failed.
        return {
          ...place,
          type: "after-tool",
          tool,
          call,
          output: asText(llmContent) ?? textOfBlocks(llmContent),
          accepts: [],
        };
      }
      case "PreCompress":
        // The automatic one fires before every model call, whether or not anything is compressed.
        return payload.trigger === "manual" ? { ...place, type: "compaction", accepts: [] } : null;
      case "AfterAgent":
        return { ...place, type: "stop", accepts: ["refuse"] };
      case "SessionEnd":
        return { ...place, type: "end", accepts: [] };
      default:
        return undefined;
    }
  },

  write: (reply, payload) =>
    reply.type === "refuse"
      ? { json: { decision: "deny", reason: reply.text } }
      : nestedReply(reply, payload),
} satisfies AgentEvents;
