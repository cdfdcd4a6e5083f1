// Claude Code's hook format, which Codex and Gemini CLI took over with small changes.
import type { AgentReply, HookOutput, HookPayload, WiringEdit } from "@bundlebox/core";

/** `matchers` has the tools to fire for, by event; an empty one is all. */
export function nestedHooks(file: string, matchers: Record<string, string>, handler: object): WiringEdit[] {
  return Object.entries(matchers).map(([event, matcher]) => ({
    type: "item",
    file,
    at: ["hooks", event],
    value: { ...(matcher && { matcher }), hooks: [{ type: "command", ...handler }] },
  }));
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
