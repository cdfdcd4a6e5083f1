import type { AgentEvent, AgentEvents } from "@bundlebox/core";
import { asRecord, asText } from "@bundlebox/lib-agent";
import { callOf } from "./calls.ts";

/** A command's exit code is only in this last line of its output. */
const EXIT_LINE = /\n?<(?:shellId|exited)[^\n]*>$/;

export default {
  read(payload, name): AgentEvent | undefined {
    const place = {
      session: asText(payload.sessionId) ?? "",
      actor: asText(payload.agentId),
      cwd: asText(payload.cwd) ?? "",
    };
    const tool = asText(payload.toolName) ?? "";
    const call = callOf(tool, payload.toolArgs);
    switch (name) {
      case "sessionStart":
        return { ...place, type: "start", accepts: ["context"] };
      case "userPromptSubmitted":
        return { ...place, type: "prompt", text: asText(payload.prompt) ?? "", accepts: ["context"] };
      case "preToolUse":
        return { ...place, type: "before-tool", tool, call, accepts: ["refuse"] };
      case "postToolUse": {
        const { resultType, textResultForLlm } = asRecord(payload.toolResult);
        const output = asText(textResultForLlm)?.replace(EXIT_LINE, "");
        return {
          ...place,
          type: "after-tool",
          tool,
          call,
          output,
          accepts: resultType === "success" ? ["replace"] : [],
        };
      }
      case "preCompact":
        return { ...place, type: "compaction", accepts: [] };
      case "agentStop":
        return { ...place, type: "stop", accepts: ["refuse"] };
      case "sessionEnd":
        return { ...place, type: "end", accepts: [] };
      default:
        return undefined;
    }
  },

  // A command that exits with an error still counts as a success.
  canReplace: (tool, isError) => !isError || callOf(tool, {}).kind === "shell",

  write({ type, text }, payload) {
    if (type === "context") return { json: { additionalContext: text } };
    if (!("toolName" in payload)) return { json: { decision: "block", reason: text } };
    if (type !== "replace") return { json: { permissionDecision: "deny", permissionDecisionReason: text } };
    const result = asRecord(payload.toolResult);
    const exitLine = EXIT_LINE.exec(asText(result.textResultForLlm) ?? "")?.[0] ?? "";
    return { json: { modifiedResult: { ...result, textResultForLlm: text + exitLine } } };
  },
} satisfies AgentEvents;
