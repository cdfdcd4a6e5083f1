import type { AgentEvent, AgentEvents, HookPayload, ToolCall } from "@bundlebox/core";
import { asList, asRecord, asText, searchCall } from "@bundlebox/lib-agent";

// Its documentation settles neither the arguments of Read nor how a sub-agent's calls are marked. So reads
// are left alone and no output is passed on, which leaves the guard on searches for a declaration.
function callOf(tool: string, input: HookPayload): ToolCall {
  if (tool === "Grep") return searchCall(input, input.path ?? input.file_path, input.glob);
  if (tool === "Shell")
    return { kind: "shell", command: asText(input.command) ?? "", cwd: asText(input.working_directory) };
  return { kind: "other" };
}

export default {
  read(payload): AgentEvent | undefined {
    const place = {
      session: asText(payload.conversation_id ?? payload.session_id) ?? "",
      cwd: asText(payload.cwd) || (asList(payload.workspace_roots)[0] ?? ""),
    };
    const tool = asText(payload.tool_name) ?? "";
    switch (payload.hook_event_name) {
      case "sessionStart":
        return { ...place, type: "start", accepts: ["context"] };
      case "beforeSubmitPrompt":
        return { ...place, type: "prompt", text: asText(payload.prompt) ?? "", accepts: [] };
      case "preToolUse":
        return {
          ...place,
          type: "before-tool",
          tool,
          call: callOf(tool, asRecord(payload.tool_input)),
          accepts: ["refuse"],
        };
      case "afterFileEdit":
        return {
          ...place,
          type: "after-tool",
          tool,
          call: { kind: "edit", paths: asList(payload.file_path) },
          accepts: [],
        };
      case "stop":
        // It also fires when the user has aborted the turn.
        return { ...place, type: "stop", accepts: payload.status === "completed" ? ["refuse"] : [] };
      case "sessionEnd":
        return { ...place, type: "end", accepts: [] };
      default:
        return undefined;
    }
  },
  write({ type, text }, payload) {
    if (payload.hook_event_name === "stop") return { json: { followup_message: text } };
    return {
      json: type === "context" ? { additional_context: text } : { permission: "deny", agent_message: text },
    };
  },
  silence: { json: {} },
} satisfies AgentEvents;
