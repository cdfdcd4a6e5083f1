// Cuts a passage into the pieces that are read one at a time: sentences, rows, and a code block's lines and examples.
import { blot, commandIn, examplesIn, fromCurl, sentencesIn } from "./mentions.ts";
import type { Passage } from "./passages.ts";

const SHELLS = ["sh", "bash", "zsh", "shell"];
/** A block in any other language is the application's own code. */
const READ_LANGUAGES = new Set([
  "",
  "http",
  "text",
  "txt",
  "plain",
  "json",
  "jsonc",
  "json5",
  "console",
  "ini",
  "env",
  ...SHELLS,
]);

export interface Statement {
  text: string;
  line: number;
  passage: Passage;
  command?: string;
}

export function statementsOf(passage: Passage): Statement[] {
  const { kind, text, language = "" } = passage;
  let [line, counted] = [passage.line, 0];
  const at = (offset: number): Pick<Statement, "line" | "passage"> => {
    for (; counted < offset; counted++) if (text[counted] === "\n") line++;
    return { line, passage };
  };

  if (kind === "prose")
    return sentencesIn(text).flatMap(({ text: sentence, start }): Statement[] => {
      const commands = [...sentence.matchAll(/`([^`]+)`/g)].flatMap(
        ([, code = ""]) => commandIn(code, false) ?? [],
      );
      return [
        { text: sentence, ...at(start) },
        ...commands.map((command) => ({ text: command, command, ...at(start) })),
      ];
    });
  if (kind !== "code") return [{ text, ...at(0) }];
  if (!READ_LANGUAGES.has(language)) return [];

  // An example, and a command that goes on after a backslash, are each one line here.
  const joined = blot(text, examplesIn(text)).replaceAll("\\\n", "  ");
  // Where some lines have a prompt, the others are output.
  const isScript = SHELLS.includes(language) && !/^\$ /m.test(text);
  return [...joined.matchAll(/^.*\S.*$/gm)].map(({ 0: { length }, index }) => {
    const written = text.slice(index, index + length).trim();
    const request = fromCurl(written);
    const isRequest = request !== undefined || /^(?:[A-Z]+\s+(?:\/|http)|[A-Z_]+\s*=\s*\S+$)/.test(written);
    return {
      text: request ?? written,
      command: isRequest ? undefined : commandIn(written, isScript),
      ...at(index),
    };
  });
}
