import { fromText, type Host, UserError } from "@bundlebox/core";
import { table } from "@bundlebox/lib-text";
import { parse } from "shell-quote";
import type { Tool, ToolRequest, Turn } from "../contract/turn.ts";
import { findTool } from "./tools.ts";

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
  const keyOf = (word: string): string | undefined =>
    Object.keys(fields).find((key) => word.startsWith(`${key}=`));
  const positional = Object.keys(fields).find((key) => fields[key]?.positional);
  const words = wordsOf(line);
  const loose = words.filter((word) => !keyOf(word));
  // With no key in it, the line is one value, and keeps its quotes if it is a command.
  const whole = loose.length === words.length && positional === "command" ? line : loose.join(" ");
  if (loose.length > 0 && !positional)
    throw new UserError(
      `${name} does not take "${loose[0]}".`,
      `Write key=value. Its keys are: ${Object.keys(fields).join(", ") || "none"}.`,
    );
  const given = words.flatMap((word) => {
    const key = keyOf(word);
    return key ? [[key, word.slice(key.length + 1)] as const] : [];
  });
  const texts = [...(positional && whole ? [[positional, whole] as const] : []), ...given];
  return Object.fromEntries(
    texts.map(([key, text]) => [key, fields[key] ? fromText(fields[key], text) : text]),
  );
}

/** Splits as a shell does, with nothing expanded and no character special but quotes and backslashes. */
export function wordsOf(line: string): string[] {
  const escaped = line.replaceAll(
    /(\\.|"(?:\\.|[^"\\])*"|(?<![^\s=])'[^']*')|['"$#|&;()<>*?]/gs,
    (text, kept?: string) => kept ?? `\\${text}`,
  );
  return parse(escaped, (variable) => `$${variable}`).map((word) =>
    typeof word === "string" ? word : "pattern" in word ? word.pattern : "",
  );
}
