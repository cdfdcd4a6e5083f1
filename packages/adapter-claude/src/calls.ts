import type { HookPayload, ToolCall } from "@bundlebox/core";
import { asList, asText, readCall, searchCall } from "@bundlebox/lib-agent";

export function callOf(tool: string, input: HookPayload): ToolCall {
  if (tool === "Read") return readCall(input.file_path, input.offset, input.limit);
  if (tool === "Grep") return searchCall(input, input.path, input.glob);
  if (tool === "Bash") return { kind: "shell", command: asText(input.command) ?? "" };
  if (/^(?:Write|\w*Edit)$/.test(tool))
    return { kind: "edit", paths: asList(input.file_path ?? input.notebook_path) };
  return { kind: "other" };
}
