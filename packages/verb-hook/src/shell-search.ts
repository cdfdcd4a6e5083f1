import type { ToolCall } from "@bundlebox/core";

/** Each program's syntax when no flag says otherwise. */
const SYNTAXES: Record<string, "basic" | "extended" | "fixed"> = {
  grep: "basic",
  egrep: "extended",
  fgrep: "fixed",
  rg: "extended",
  ag: "extended",
  ack: "extended",
};

/** Flags that change how a match is shown, and not what matches. */
const SHOWING =
  /^(?:-[nHIs]*[ABC]\d+|-[rRnHIsEFwi]+|--(?:line-number|no-heading|recursive|with-filename|color=\w+))$/;
const SHOWING_WITH_VALUE = /^-[rRnH]*[ABC]$/;

/** A search with any flag that is not known here, such as `-v`, `-c` or `-q`, is none of our business. */
export function searchOf(words: string[]): (ToolCall & { kind: "search" }) | undefined {
  const [program = "", ...rest] = words[0] === "git" ? words.slice(1) : words;
  if (!Object.hasOwn(SYNTAXES, program)) return undefined;
  const operands: string[] = [];
  const globs: string[] = [];
  let letters = "";
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, flag, attached] = /^(--include|--glob|-g|--type|-t)(?:=(.+))?$/.exec(word) ?? [];
    if (flag) globs.push(`${/^-+t/.test(flag) ? "*." : ""}${attached ?? rest.shift()}`);
    else if (word === "--") operands.push(...rest.splice(0));
    else if (!word.startsWith("-")) operands.push(word);
    else if (!SHOWING.test(word) && !SHOWING_WITH_VALUE.test(word)) return undefined;
    else if (!word.startsWith("--")) letters += word.replace(/[ABC]\d*$/, "");
    if (SHOWING_WITH_VALUE.test(word)) rest.shift();
  }

  const [typed, ...paths] = operands;
  const readsStandardInput = words[0]?.endsWith("grep") && paths.length === 0 && !/r/i.test(letters);
  // To ripgrep, `-r` means replace.
  if (!typed || globs.length > 1 || readsStandardInput || (program === "rg" && letters.includes("r")))
    return undefined;
  const syntax = letters.includes("F") ? "fixed" : letters.includes("E") ? "extended" : SYNTAXES[program];
  let pattern = typed;
  if (syntax === "fixed") pattern = typed.replaceAll(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  // In grep's basic syntax, the backslash has the opposite sense before these.
  if (syntax === "basic")
    pattern = typed.replaceAll(/(\\?)([(){}|+?])/g, (_, slash, mark: string) => (slash ? mark : `\\${mark}`));
  if (letters.includes("w")) pattern = `${pattern}\\b`;
  return {
    kind: "search",
    pattern: letters.includes("i") ? `(?i)${pattern}` : pattern,
    paths,
    glob: globs[0],
  };
}
