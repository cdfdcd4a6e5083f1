import type { AgentEvent, AgentEvents, ToolCall } from "@bundlebox/core";
import { asRecord, asText, nestedReply, patchedPaths, textOfBlocks } from "@bundlebox/lib-agent";

export default {
  read(payload): AgentEvent | undefined {
    const place = {
      session: asText(payload.session_id) ?? "",
      actor: asText(payload.agent_id),
      cwd: asText(payload.cwd) ?? "",
    };
    const tool = asText(payload.tool_name) ?? "";
    const { command, workdir } = asRecord(payload.tool_input);
    let call: ToolCall = { kind: "other" };
    if (tool === "Bash") call = { kind: "shell", command: asText(command) ?? "", cwd: asText(workdir) };
    if (tool === "apply_patch") call = { kind: "edit", paths: patchedPaths(command) };
    switch (payload.hook_event_name) {
      case "SessionStart":
        return {
          ...place,
          type: payload.source === "compact" ? "compaction" : "start",
          accepts: ["context"],
        };
      case "UserPromptSubmit":
        return { ...place, type: "prompt", text: asText(payload.prompt) ?? "", accepts: ["context"] };
      case "PreToolUse":
        return { ...place, type: "before-tool", tool, call, accepts: ["refuse"] };
      case "PostToolUse": {
        const output = asText(payload.tool_response) ?? textOfBlocks(asRecord(payload.tool_response).content);
        // Its only way to replace an output makes the call look failed.
        return { ...place, type: "after-tool", tool, call, output, accepts: [] };
      }
      case "PreCompact":
        return { ...place, type: "compaction", accepts: [] };
      case "Stop":
        return { ...place, type: "stop", accepts: ["refuse"] };
      case "SessionEnd":
        return { ...place, type: "end", accepts: [] };
      default:
        return undefined;
    }
  },
  write: nestedReply,
} satisfies AgentEvents;
