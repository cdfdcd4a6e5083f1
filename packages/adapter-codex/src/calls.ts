// The tool calls in a transcript. In "code mode" the model writes a script that calls the tools.
import type { HookPayload, ToolCall } from "@bundlebox/core";
import { asList, asRecord, asText, parseLine, patchedPaths } from "@bundlebox/lib-agent";

interface Call {
  tool: string;
  call: ToolCall;
  input: unknown;
}

const SHELL_TOOLS = new Set(["exec_command", "shell", "shell_command", "local_shell"]);
const LITERAL = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`(?:\\.|[^`\\])*`/sy;

export function callsOf(item: HookPayload): Call[] {
  const name = asText(item.name) ?? "local_shell";
  const script = name === "exec" ? asText(item.input) : undefined;
  const inner = script ? callsInScript(script) : [];
  if (inner.length > 0) return inner;
  const tool = asText(item.namespace)?.startsWith("mcp__") ? `${item.namespace}__${name}` : name;
  const input = item.input ?? item.action ?? parseLine<HookPayload>(asText(item.arguments) ?? "");
  return [{ tool, call: callOf(tool, input), input }];
}

function callOf(tool: string, input: unknown): ToolCall {
  const { cmd, command, workdir, input: patch } = asRecord(input);
  if (tool === "apply_patch") return { kind: "edit", paths: patchedPaths(patch ?? input) };
  if (!SHELL_TOOLS.has(tool)) return { kind: "other" };
  const words = asList(cmd ?? command);
  const isWrapped = words.length === 3 && /^-l?c$/.test(words[1] ?? "");
  return { kind: "shell", command: words.slice(isWrapped ? 2 : 0).join(" "), cwd: asText(workdir) };
}

/** Only arguments that are written out can be known. */
function callsInScript(script: string): Call[] {
  const starts = [...script.matchAll(/\btools\.(\w+)\(\s*/g)];
  return starts.map(({ 0: opening, 1: tool = "", index }, at) => {
    const rest = script.slice(index + opening.length, starts[at + 1]?.index);
    const field = (key: string): string | undefined => {
      const found = new RegExp(`\\b${key}["']?\\s*:\\s*`).exec(rest);
      return found ? literalAt(rest, found.index + found[0].length) : undefined;
    };
    const known = literalAt(rest, 0) ?? { cmd: field("cmd") ?? field("command"), workdir: field("workdir") };
    return { tool, call: callOf(tool, known), input: script };
  });
}

function literalAt(text: string, index: number): string | undefined {
  LITERAL.lastIndex = index;
  const escapes: Record<string, string> = { n: "\n", t: "\t", r: "\r" };
  return LITERAL.exec(text)?.[0]
    .slice(1, -1)
    .replaceAll(/\\(.)/gs, (_whole, letter: string) => escapes[letter] ?? letter);
}
