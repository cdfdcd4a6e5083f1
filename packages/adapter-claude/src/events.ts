import type { AgentEvent, AgentEvents, HookPayload } from "@bundlebox/core";
import {
  asRecord,
  asText,
  nestedPlace,
  nestedReply,
  nestedSessionEvent,
  textOfBlocks,
} from "@bundlebox/lib-agent";
import { callOf } from "./calls.ts";
import { mayQuoteDenied } from "./denied.ts";

/** In the other modes the user has asked not to be asked. */
const ASKING_MODES = new Set<unknown>(["default", "acceptEdits", "plan"]);

/** Where each tool's result keeps the text that may be replaced. */
const TEXT_FIELDS: Record<string, string> = { Bash: "stdout", Grep: "content", WebFetch: "result" };

/** Cursor and Copilot CLI run the hooks in Claude Code's settings too, and have their own wired. */
function isAnotherAgent(payload: HookPayload): boolean {
  return "cursor_version" in payload || ("timestamp" in payload && !("transcript_path" in payload));
}

export default {
  read(payload): AgentEvent | null | undefined {
    if (isAnotherAgent(payload)) return null;
    const place = nestedPlace(payload);
    const tool = asText(payload.tool_name) ?? "";
    const call = callOf(tool, asRecord(payload.tool_input));
    switch (payload.hook_event_name) {
      case "PreToolUse": {
        const accepts: AgentEvent["accepts"] = ASKING_MODES.has(payload.permission_mode)
          ? ["refuse", "ask"]
          : ["refuse"];
        return { ...place, type: "before-tool", tool, call, accepts };
      }
      case "PostToolUse": {
        const result = asRecord(payload.tool_response);
        // Output that Claude Code has moved to a file reaches the model only as a preview.
        const text = result.persistedOutputPath ? undefined : asText(result[TEXT_FIELDS[tool] ?? ""]);
        const replaceable = tool.startsWith("mcp__")
          ? (asText(payload.tool_response) ?? textOfBlocks(result))
          : text;
        const output = replaceable ?? asText(asRecord(result.file).content);
        return { ...place, type: "after-tool", tool, call, output, accepts: replaceable ? ["replace"] : [] };
      }
      default:
        return nestedSessionEvent(payload);
    }
  },

  canReplace: (tool, isError) => !isError && (tool in TEXT_FIELDS || tool.startsWith("mcp__")),

  write(reply, payload) {
    const isGuard = reply.type === "refuse" && payload.hook_event_name === "PreToolUse";
    if (isGuard && mayQuoteDenied(reply.text, asText(payload.cwd) ?? "")) return {};
    const field = TEXT_FIELDS[asText(payload.tool_name) ?? ""];
    const replaced = field
      ? { ...asRecord(payload.tool_response), [field]: reply.text }
      : [{ type: "text", text: reply.text }];
    return nestedReply(reply, payload, replaced);
  },
} satisfies AgentEvents;
