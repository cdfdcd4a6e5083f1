import { fromText, type Host, UserError } from "@bundlebox/core";
import { table } from "@bundlebox/lib-text";
import { parse } from "shell-quote";
import type { Tool, ToolRequest, Turn } from "../contract/turn.ts";
import { findTool } from "./tools.ts";

/** An escape, or a closed pair of quotes. An apostrophe inside a word opens none. */
const QUOTED = String.raw`\\.|"(?:\\.|[^"\\])*"|(?<![^\s=])'[^']*'`;
const QUOTED_OR_SPECIAL = new RegExp(`(${QUOTED})|['"$#|&;()<>*?]`, "gs");
const TYPED_WORD = new RegExp(String.raw`(?:${QUOTED}|\S)+`, "gs");

export function isComma(text: string): boolean {
  return /^\s*,\s*[^\s,]/.test(text);
}

/** Lists only what the sender may use. */
export function commaHelp({ host, tools, message }: Turn): string {
  const open = tools.filter(({ effect }) => message.isOperator || effect === "read");
  const has = (name: string): boolean => open.some((tool) => tool.name === name);
  const rows = open.map(({ name, input, summary }) => {
    const keys = Object.entries(input).filter(([, { required, positional }]) => required || positional);
    const words = keys.map(([key, { positional }]) => (positional ? key.toUpperCase() : `${key}=…`));
    return [[`,${name}`, ...words].join(" "), summary.split(/(?<=\.)\s/, 1)[0] ?? ""];
  });
  if (has("bb")) rows.push([",COMMAND …", `A command of ${host.bin} that only reads`]);
  if (has("shell")) rows.push([",ANYTHING ELSE", "A line for the shell"]);
  return `A message that starts with a comma calls a tool, with no model.\n${table(rows)}`;
}

/** The first word names a tool, or else one of our commands. Any other line is for the shell. */
export function readComma(host: Host, tools: readonly Tool[], text: string): ToolRequest {
  const line = text.trim().slice(1).trim();
  const [name = ""] = line.split(/\s/, 1);
  const tool = findTool(tools, name);
  if (tool) return { tool: tool.name, input: inputOf(tool, line.slice(name.length).trim()) };
  const words = `${line.replaceAll(/\s+/g, " ")} `;
  const isOurs = host
    .list("commands")
    .some((command) =>
      [command.name, ...(command.aliases ?? [])].some((each) => words.startsWith(`${each} `)),
    );
  if (isOurs) return { tool: "bb", input: { command: line } };
  // A mistyped tool should get a suggestion, and not "command not found".
  const isToolLike = tools.some(
    (each) => each.name.includes(".") && name.startsWith(`${each.name.split(".", 1)[0]}.`),
  );
  return isToolLike ? { tool: name, input: {} } : { tool: "shell", input: { command: line } };
}

/** `key=value` words set their keys, and the other words go to the tool's positional input. */
function inputOf({ name, input: fields }: Tool, line: string): Record<string, unknown> {
  const keys = Object.keys(fields);
  const positional = keys.find((key) => fields[key]?.positional);
  const isSetting = (word: string): boolean => keys.some((key) => word.startsWith(`${key}=`));
  const { settings, rest } = (positional === "command" ? partCommand : partWords)(line, isSetting);
  if (rest.length > 0 && !positional)
    throw new UserError(
      `${name} does not take "${rest[0]}".`,
      `Write key=value. Its keys are: ${keys.join(", ") || "none"}.`,
    );
  const main = rest.join(" ");
  return Object.fromEntries(
    [...(main ? [`${positional}=${main}`] : []), ...settings].map((setting) => {
      const at = setting.indexOf("=");
      const [key, text] = [setting.slice(0, at), setting.slice(at + 1)];
      return [key, fields[key] ? fromText(fields[key], text) : text];
    }),
  );
}

interface Parted {
  settings: string[];
  rest: string[];
}

function partWords(line: string, isSetting: (word: string) => boolean): Parted {
  const words = wordsOf(line);
  return { settings: words.filter(isSetting), rest: words.filter((word) => !isSetting(word)) };
}

/** A command keeps its quotes, or the shell would run what they held. Beside a key, it may be quoted as one word. */
function partCommand(line: string, isSetting: (word: string) => boolean): Parted {
  const settings = (line.match(TYPED_WORD) ?? []).filter(isSetting).flatMap(wordsOf);
  const command = line.replaceAll(TYPED_WORD, (word) => (isSetting(word) ? "" : word)).trim();
  const isOneWord = settings.length > 0 && command.match(TYPED_WORD)?.length === 1;
  return { settings, rest: isOneWord ? wordsOf(command) : [command] };
}

/** Splits as a shell does, with nothing expanded and no character special but quotes and backslashes. */
export function wordsOf(line: string): string[] {
  const escaped = line.replaceAll(QUOTED_OR_SPECIAL, (special, quoted?: string) => {
    if (quoted === undefined) return `\\${special}`;
    return quoted.startsWith('"')
      ? quoted.replaceAll(/\\.|\$/gs, (mark) => (mark === "$" ? "\\$" : mark))
      : quoted;
  });
  return parse(escaped).map((word) =>
    typeof word === "string" ? word : "pattern" in word ? word.pattern : "",
  );
}
