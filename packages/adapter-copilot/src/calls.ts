import type { HookPayload, ToolCall } from "@bundlebox/core";
import {
  asList,
  asNumber,
  asRecord,
  asText,
  parseLine,
  patchedPaths,
  searchCall,
} from "@bundlebox/lib-agent";

export function callOf(tool: string, given: unknown): ToolCall {
  // Older versions send the arguments as JSON text.
  const input = typeof given === "string" ? parseLine<HookPayload>(given) : asRecord(given);
  if (tool === "view") {
    const { 0: start, 1: end } = asRecord(input.view_range);
    return {
      kind: "read",
      path: asText(input.path) ?? "",
      startLine: asNumber(start),
      endLine: asNumber(end),
    };
  }
  if (tool === "grep" || tool === "rg") return searchCall(input, input.paths ?? input.path, input.glob);
  if (tool === "bash" || tool === "powershell")
    return { kind: "shell", command: asText(input.command) ?? "" };
  if (tool === "create" || tool === "edit") return { kind: "edit", paths: asList(input.path) };
  return tool === "apply_patch"
    ? { kind: "edit", paths: patchedPaths(input.input ?? given) }
    : { kind: "other" };
}
