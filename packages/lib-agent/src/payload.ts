// A hook's payload is whatever the agent and its model sent, so every field is checked as it is read.
import type { HookPayload, ToolCall } from "@bundlebox/core";

export function asText(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

export function asNumber(value: unknown): number | undefined {
  return typeof value === "number" && value > 0 ? Math.floor(value) : undefined;
}

export function asRecord(value: unknown): HookPayload {
  return typeof value === "object" && value !== null ? (value as HookPayload) : {};
}

/** One text or several. */
export function asList(value: unknown): string[] {
  return [value].flat().filter((item): item is string => typeof item === "string" && item !== "");
}

/** An MCP result's text, unless it also holds something else, such as an image. */
export function textOfBlocks(blocks: unknown): string | undefined {
  const texts = Array.isArray(blocks) ? blocks.map((block) => asText(asRecord(block).text)) : [undefined];
  return texts.includes(undefined) ? undefined : texts.join("\n");
}

export function readCall(file: unknown, offset: unknown, limit: unknown): ToolCall {
  const [startLine, lines] = [asNumber(offset), asNumber(limit)];
  return {
    kind: "read",
    path: asText(file) ?? "",
    startLine,
    endLine: lines && (startLine ?? 1) + lines - 1,
  };
}

/** For a tool that is modelled on ripgrep. */
export function searchCall(input: HookPayload, paths: unknown, glob: unknown): ToolCall {
  const flags = `${input["-i"] ? "i" : ""}${input.multiline ? "s" : ""}`;
  const type = asText(input.type);
  return {
    kind: "search",
    pattern: `${flags && `(?${flags})`}${asText(input.pattern) ?? ""}`,
    paths: asList(paths),
    glob: asText(glob) ?? (type && `*.${type}`),
    options: JSON.stringify(input),
  };
}

/** The files that an `apply_patch` text touches. */
export function patchedPaths(patch: unknown): string[] {
  return asText(patch)?.match(/(?<=^\*\*\* (?:(?:Add|Update|Delete) File|Move to): ).+/gm) ?? [];
}
