import type { AgentEvent, AgentEvents, ToolCall } from "@bundlebox/core";
import {
  asRecord,
  asText,
  nestedPlace,
  nestedReply,
  nestedSessionEvent,
  patchedPaths,
  textOfBlocks,
} from "@bundlebox/lib-agent";

export default {
  read(payload): AgentEvent | undefined {
    const place = nestedPlace(payload);
    const tool = asText(payload.tool_name) ?? "";
    const { command, workdir } = asRecord(payload.tool_input);
    let call: ToolCall = { kind: "other" };
    if (tool === "Bash") call = { kind: "shell", command: asText(command) ?? "", cwd: asText(workdir) };
    if (tool === "apply_patch") call = { kind: "edit", paths: patchedPaths(command) };
    switch (payload.hook_event_name) {
      case "PreToolUse":
        return { ...place, type: "before-tool", tool, call, accepts: ["refuse"] };
      case "PostToolUse": {
        const output = asText(payload.tool_response) ?? textOfBlocks(asRecord(payload.tool_response).content);
        // Its only way to replace an output makes the call look failed.
        return { ...place, type: "after-tool", tool, call, output, accepts: [] };
      }
      default:
        return nestedSessionEvent(payload);
    }
  },
  write: nestedReply,
} satisfies AgentEvents;
