import type { ToolCall } from "@bundlebox/core";

/** Output that the agent has chosen to see whole, or has filtered for itself. */
const DELIBERATE =
  /(?<!\|)\|(?!\|)|(?:^|[\s;&(/"'`])(?:cat|bat|less|more|nl|head|tail|sed|awk|jq|diff|bb|type|Get-Content|git\b.{0,200} (?:show|blame|-p|--patch)|grep(?: -\w+)* (?:""|''|\^))(?:\s|$)/;
const READS_OR_EDITS = /read|view|file_contents?|get_file|edit|write|patch|skill|bb_/i;

/** Why a tool's output is never touched, or undefined if it may be. */
export function whySpared(tool: string, call: ToolCall, only: string[]): string | undefined {
  if (call.kind === "read" || call.kind === "edit" || (call.kind === "other" && READS_OR_EDITS.test(tool)))
    return "it is a read or an edit";
  if (call.kind === "shell" && DELIBERATE.test(call.command))
    return "the command reads a file on purpose, or has a pipe";
  return only.length > 0 && !only.includes(tool) ? "sieve.tools does not name the tool" : undefined;
}
