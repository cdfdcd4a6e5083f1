// Recognises the plain ways to read or search in a shell. Anything less than plain is left to run.
import path from "node:path";
import type { ToolCall } from "@bundlebox/core";
import { parse } from "shell-quote";
import { searchOf } from "./shell-search.ts";

export interface ShellMeaning {
  /** `other` unless the command's whole output is one read or one search. */
  call: ToolCall;
  cwd: string;
  mayChangeFiles: boolean;
}

const LONGEST_COMMAND = 2000;
const LOOKING_COMMANDS = [
  "cat|bat|less|more|nl|head|tail|[ef]?grep|rg|ag|ack|ls|pwd|cd|echo|printf|wc|cut|which|file|stat|true",
  // These four can also write, given these flags.
  String.raw`(?:sort|tree)(?!.* (?:-\w*o|--output))`,
  "find(?!.* -(?:exec|ok|delete|fprint|fls))",
  String.raw`sed -n \S+p(?!.* (?:-\w*i|--in-place))`,
  "git (?:status|log|diff|show|grep|blame|ls-files|rev-parse)(?!.* --output)",
  "bb (?:pinpoint|arc|snapgen|findings|explain)",
];
const LOOKS_ONLY = new RegExp(`^(?:${LOOKING_COMMANDS.join("|")})(?: |$)`);
const SEPARATORS = new Set(["|", "&&", "||", ";"]);

export function meaningOf(command: string, cwd: string): ShellMeaning {
  const stages = stagesOf(command);
  const mayChangeFiles = !stages?.every(({ words }) => LOOKS_ONLY.test(words.join(" ")));
  const [first, second] = stages ?? [];
  const isMoved = first?.words[0] === "cd" && second?.after === "&&";
  const pipeline = stages?.slice(isMoved ? 1 : 0) ?? [];
  const isOnePipeline = pipeline.slice(1).every(({ after }) => after === "|");
  const call = mayChangeFiles || !isOnePipeline ? undefined : callOf(pipeline.map(({ words }) => words));
  return {
    call: call ?? { kind: "other" },
    cwd: isMoved ? path.resolve(cwd, first.words[1] ?? "") : cwd,
    mayChangeFiles,
  };
}

/** Undefined for a command with a substitution, a variable, a redirection or several lines. */
function stagesOf(command: string): { after: string; words: string[] }[] | undefined {
  const text = command.trim().replaceAll(/ 2> ?(?:\/dev\/null|&1)(?= |$)/g, "");
  if (text.length > LONGEST_COMMAND || /[\n`]|\$[\w{(]/.test(text.replaceAll(/("[^"]*")|'[^']*'/g, "$1")))
    return undefined;
  const stages = [{ after: "", words: [] as string[] }];
  for (const token of parse(text, (name) => `$${name}`)) {
    if (typeof token === "string") stages.at(-1)?.words.push(token);
    else if ("pattern" in token) stages.at(-1)?.words.push(token.pattern);
    else if ("op" in token && SEPARATORS.has(token.op)) stages.push({ after: token.op, words: [] });
    else return undefined;
  }
  return stages;
}

function callOf([source = [], filter, ...more]: string[][]): ToolCall | undefined {
  if (more.length > 0) return undefined;
  const search = searchOf(source);
  if (search)
    return !filter || filter[0] === "head"
      ? { ...search, options: [...source, ...(filter ?? [])].join(" ") }
      : undefined;
  const read = readOf(source);
  if (!filter || !read) return read;
  // `nl -ba FILE | sed -n 10,40p` reads a range with its numbers.
  const range = read.startLine || read.endLine ? undefined : readOf([...filter, read.path]);
  return range?.endLine ? range : undefined;
}

function readOf(words: string[]): (ToolCall & { kind: "read" }) | undefined {
  const file = words.at(-1) ?? "";
  if (words.length < 2 || file.startsWith("-")) return undefined;
  const lead = words.slice(0, -1).join(" ");
  if (/^(?:cat(?: -n)?|nl(?: -ba)?|bat|less|more)$/.test(lead)) return { kind: "read", path: file };
  const [, first, last] = /^sed -n ([1-9]\d*),(\d+|\$)p$/.exec(lead) ?? [];
  if (first)
    return {
      kind: "read",
      path: file,
      startLine: Number(first),
      endLine: last === "$" ? undefined : Number(last),
    };
  const [, headLines] = /^head -(?:n ?)?([1-9]\d*)$/.exec(lead) ?? [];
  if (headLines) return { kind: "read", path: file, endLine: Number(headLines) };
  const [, tailFrom] = /^tail -n ?\+([1-9]\d*)$/.exec(lead) ?? [];
  return tailFrom ? { kind: "read", path: file, startLine: Number(tailFrom) } : undefined;
}
