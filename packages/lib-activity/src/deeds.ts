// What a tool call was for. One shell command may do several things.
import path from "node:path";
import type { Activity } from "@bundlebox/core";
import { type Stage, stagesOf } from "./stages.ts";

export type Call = Activity & { type: "tool-call" };

export type Deed =
  | { type: "open" | "edit"; file: string }
  | { type: "search" }
  /** `command` is the one of ours that it ran, such as `pinpoint`. */
  | { type: "mcp" | "cli"; command: string };

export interface Offer {
  bin: string;
  tools: { name: string; command: string }[];
}

const READERS = /^(?:cat|bat|less|more|nl|head|tail|sed)$/;
const SEARCHERS = /^(?:[ef]?grep|rg|ag|ack)$/;
const BEFORE_A_PROGRAM = /^(?:\w+=.*|env|time|command|exec|npx|node|xargs|do|then|--?[\w-]+)$/s;

export function deedsOf({ tool, call }: Call, { bin, tools }: Offer): Deed[] {
  // Each agent puts a prefix of its own before an MCP tool's name.
  const ours = tools.find(
    ({ name }) => tool.endsWith(name) && !/[a-z\d]$/i.test(tool.slice(0, -name.length)),
  );
  if (ours) return [{ type: "mcp", command: ours.command }];
  if (call.kind === "read") return [{ type: "open", file: call.path }];
  if (call.kind === "edit") return call.paths.map((file) => ({ type: "edit", file }));
  if (call.kind === "search") return [{ type: "search" }];
  return call.kind === "shell" ? stagesOf(call.command).flatMap((stage) => deedsOfStage(stage, bin)) : [];
}

function deedsOfStage({ words, isFilter }: Stage, bin: string): Deed[] {
  const start = words.findIndex((word) => !BEFORE_A_PROGRAM.test(word));
  if (start < 0) return [];
  const [first = "", ...rest] = words.slice(start);
  const program = path.win32.basename(first).replace(/\.(?:js|cmd|exe)$/, "");
  const operands = rest.filter((word) => !word.startsWith("-"));
  if (program === bin) return [{ type: "cli", command: operands.join(" ") }];
  if (isFilter && words[0] !== "xargs") return [];
  if (SEARCHERS.test(program) || (program === "git" && operands[0] === "grep")) return [{ type: "search" }];
  if (!READERS.test(program)) return [];
  const type = program === "sed" && rest.some((word) => word.startsWith("-i")) ? "edit" : "open";
  return operands
    .slice(Number(program === "sed"))
    .flatMap((file) => (/^\d*$/.test(file) ? [] : { type, file }));
}
