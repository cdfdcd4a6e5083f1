import type { HookPayload, ToolCall } from "@bundlebox/core";
import { asList, asText, patchedPaths, readCall, searchCall } from "@bundlebox/lib-agent";

export function callOf(tool: string, input: HookPayload): ToolCall {
  if (tool === "read") return readCall(input.filePath, input.offset, input.limit);
  if (tool === "grep") return searchCall(input, input.path, input.include);
  if (tool === "bash")
    return { kind: "shell", command: asText(input.command) ?? "", cwd: asText(input.workdir) };
  if (/^(?:write|\w*edit)$/.test(tool)) return { kind: "edit", paths: asList(input.filePath) };
  return tool.endsWith("patch") ? { kind: "edit", paths: patchedPaths(input.patchText) } : { kind: "other" };
}
