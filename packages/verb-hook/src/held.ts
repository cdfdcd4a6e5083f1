// Text counts as held only once it has reached the model, so a refused or failed read counts for nothing.
import type { ToolCall } from "@bundlebox/core";
import type { Note } from "./memory.ts";
import { placeIn, readSource, shownIn } from "./source.ts";

/** Some agents show a hook more of a long shell output than they show the model. */
const SHELL_OUTPUT_SURELY_SEEN = 16_000;
const QUOTE = /^## (.+):(\d+)-(\d+)(?: \(.*\))?\n(`{3,})\n([^]*?)\n\4$/gm;
const MOST_QUOTES = 40;

export function heldByRead(
  root: string,
  cwd: string,
  call: ToolCall & { kind: "read" },
  via: "read" | "shell",
  output: string,
): Note[] {
  const source = readSource(root, placeIn(root, cwd, call.path));
  if (!source) return [];
  const seen = via === "shell" ? output.slice(0, SHELL_OUTPUT_SURELY_SEEN) : output;
  const lines = shownIn(seen, source, [call.startLine ?? 1, call.endLine ?? source.lines.length]);
  return lines ? [{ type: "held", path: source.path, content: source.content, lines, via }] : [];
}

/** The regions that a brief quotes, wherever it turns up: in a prompt, a tool's result or a refusal. */
export function heldByQuotes(root: string, text: string): Note[] {
  return [...text.matchAll(QUOTE)]
    .slice(0, MOST_QUOTES)
    .flatMap(([, file, first, last, , body = ""]): Note[] => {
      const source = readSource(root, file);
      const lines = source && shownIn(body, source, [Number(first), Number(last)]);
      return lines ? [{ type: "held", path: source.path, content: source.content, lines, via: "quote" }] : [];
    });
}
