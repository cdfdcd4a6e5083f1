// Claude Code's hook format, which Codex and Gemini CLI took over with small changes.
import type { AgentEvent, AgentReply, HookOutput, HookPayload, WiringEdit } from "@bundlebox/core";
import { asText } from "./payload.ts";

/** `matchers` has the tools to fire for, by event; an empty one is all. */
export function nestedHooks(file: string, matchers: Record<string, string>, handler: object): WiringEdit[] {
  return Object.entries(matchers).map(([event, matcher]) => ({
    type: "item",
    file,
    at: ["hooks", event],
    value: { ...(matcher && { matcher }), hooks: [{ type: "command", ...handler }] },
  }));
}

export function nestedPlace(payload: HookPayload): Pick<AgentEvent, "session" | "actor" | "cwd"> {
  return {
    session: asText(payload.session_id) ?? "",
    actor: asText(payload.agent_id),
    cwd: asText(payload.cwd) ?? "",
  };
}

/** The events that concern no tool, as Claude Code and Codex name them. */
export function nestedSessionEvent(payload: HookPayload): AgentEvent | undefined {
  const place = nestedPlace(payload);
  switch (payload.hook_event_name) {
    case "SessionStart":
      return { ...place, type: payload.source === "compact" ? "compaction" : "start", accepts: ["context"] };
    case "UserPromptSubmit":
      return { ...place, type: "prompt", text: asText(payload.prompt) ?? "", accepts: ["context"] };
    case "PreCompact":
      return { ...place, type: "compaction", accepts: [] };
    case "Stop":
      return { ...place, type: "stop", accepts: ["refuse"] };
    case "SessionEnd":
      return { ...place, type: "end", accepts: [] };
    default:
      return undefined;
  }
}

/** `replaced` is the tool's output in its own shape. */
export function nestedReply(
  { type, text }: AgentReply,
  payload: HookPayload,
  replaced?: unknown,
): HookOutput {
  if (payload.hook_event_name === "Stop") return { json: { decision: "block", reason: text } };
  const fields = {
    context: { additionalContext: text },
    refuse: { permissionDecision: "deny", permissionDecisionReason: text },
    ask: { permissionDecision: "ask", permissionDecisionReason: text },
    replace: { updatedToolOutput: replaced },
  };
  return { json: { hookSpecificOutput: { hookEventName: payload.hook_event_name, ...fields[type] } } };
}
