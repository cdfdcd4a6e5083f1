// OpenCode's hooks are JavaScript. These payloads are the ones that the plugin in plugin-source.ts sends.
import type { AgentEvent, AgentEvents, HookPayload, ToolCall } from "@bundlebox/core";
import { asList, asRecord, asText, patchedPaths, readCall, searchCall } from "@bundlebox/lib-agent";

function callOf(tool: string, input: HookPayload): ToolCall {
  if (tool === "read") return readCall(input.filePath, input.offset, input.limit);
  if (tool === "grep") return searchCall(input, input.path, input.include);
  if (tool === "bash")
    return { kind: "shell", command: asText(input.command) ?? "", cwd: asText(input.workdir) };
  if (/^(?:write|\w*edit)$/.test(tool)) return { kind: "edit", paths: asList(input.filePath) };
  return tool.endsWith("patch") ? { kind: "edit", paths: patchedPaths(input.patchText) } : { kind: "other" };
}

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
  write: (reply) => ({ json: reply }),
} satisfies AgentEvents;
