import type { HookPayload, ToolCall } from "@bundlebox/core";
import { asList, asNumber, asText, searchCall } from "@bundlebox/lib-agent";

export function callOf(tool: string, input: HookPayload): ToolCall {
  if (tool === "read_file") {
    const path = asText(input.file_path) ?? "";
    return { kind: "read", path, startLine: asNumber(input.start_line), endLine: asNumber(input.end_line) };
  }
  if (tool === "grep_search") return searchCall(input, input.dir_path, input.include_pattern);
  if (tool === "run_shell_command")
    return { kind: "shell", command: asText(input.command) ?? "", cwd: asText(input.dir_path) };
  if (tool === "write_file" || tool === "replace") return { kind: "edit", paths: asList(input.file_path) };
  return { kind: "other" };
}
