import type { Edit, SourceFile } from "@bundlebox/core";
import { codeLinesOf, escapeRegExp, isJavaScript, lineSpan, wholeWord } from "@bundlebox/lib-detect";
import { plainArguments } from "./arguments.ts";
import type { Leftover } from "./leftovers.ts";
import { indentOf, openersAbove } from "./nesting.ts";

const IMPORT_FIRST = /^\s*(?:import i?pu?db\s*;)?\s*$/;
const NOT_A_VALUE = /^(?:true|false|null|undefined|this|self|None|True|False|nil)$/;
const OPENS_FUNCTION =
  /\b(?:def|func|fn|function)\b|=>|^(?!(?:if|for|while|switch|catch)\b)[\w$ <>[\]]+\(.*\).*\{$/;

/** Makes the function that gives the edits which delete a leftover, or why that is not safe. */
export function removerFor(file: SourceFile, all: Leftover[]): (leftover: Leftover) => Edit[] | string {
  /** The code as it would be without any of them. */
  const kept = codeLinesOf(file);
  for (const { statement } of all) kept.fill("", statement.line - 1, statement.endLine);
  const usesOf = (name: string): number => kept.join("\n").match(wholeWord(name, "g"))?.length ?? 0;

  return (leftover) => {
    const { statement, block, isInBlock } = leftover;
    const span = lineSpan(file.text, statement.line, statement.endLine);
    const [before, after] = [
      file.text.slice(span.start, statement.start),
      file.text.slice(statement.end, span.end),
    ];
    // Rust's macro is an expression, which only the semicolon makes a statement.
    const ending = file.language === "rust" ? /^;\s*(?:\/\/.*\s*)?$/ : /^;?\s*(?:(?:\/\/|#).*\s*)?$/;
    if (!IMPORT_FIRST.test(before) || !ending.test(after))
      return "it shares its line with other code, or its value is used";

    const previous = kept.slice(0, statement.line - 1).findLast(Boolean) ?? "";
    const next = kept.slice(statement.endLine).find(Boolean) ?? "";
    const emptiesBlock =
      file.language === "python"
        ? !kept.slice(block.line - 1, block.endLine).some(Boolean)
        : previous.endsWith("{") && next.startsWith("}");
    if (!isInBlock || emptiesBlock) return "it is all that its block holds";
    if (isJavaScript(file) && /^[([`+/-]/.test(next) && !/[;{]$/.test(previous))
      return "the lines around it would join into one statement";

    const names = plainArguments(statement.text)?.names;
    if (!names) return "its arguments may do something";
    const [, module = ""] = /^(fmt|spew|runtime|pprint)\b/.exec(statement.text) ?? [];
    const scope = scopeOf(file, kept, leftover);
    const lonely = [module, ...names].find(
      (name) => name && !NOT_A_VALUE.test(name) && (usesOf(name) === 1 || isOnlyWritten(name, scope)),
    );
    if (lonely) return `${lonely} would be left unused`;

    const [, debuggerModule] = /^(i?pu?db)\./.exec(statement.text) ?? [];
    const importLine =
      debuggerModule && usesOf(debuggerModule) === 1 ? kept.indexOf(`import ${debuggerModule}`) + 1 : 0;
    return [span, ...(importLine > 0 ? [lineSpan(file.text, importLine)] : [])].map((each) => ({
      ...each,
      text: "",
    }));
  };
}

/** The lines of each block around a statement, out to its function. Each starts with the line that opens it. */
function scopeOf({ lines }: SourceFile, kept: string[], { statement }: Leftover): string[][] {
  const blocks: string[][] = [];
  for (const index of openersAbove(lines, kept, statement.line - 1)) {
    const depth = indentOf(lines[index]);
    const end = kept.findIndex((text, at) => at >= statement.endLine && text && indentOf(lines[at]) <= depth);
    blocks.push(kept.slice(index, end < 0 ? undefined : end));
    if (OPENS_FUNCTION.test(kept[index] ?? "")) break;
  }
  return blocks;
}

/** Whether the nearest block that names a variable only declares it or assigns to it. */
function isOnlyWritten(name: string, scope: string[][]): boolean {
  const word = wholeWord(name);
  const assigned = new RegExp(
    String.raw`^[^=(]*(?<![\w$.[])${escapeRegExp(name)}(?![\w$.[])[^=(]*(?<![!<>])=(?![=>])`,
  );
  const isWritten = (line: string): boolean =>
    assigned.test(line) ? !word.test(line.replace(assigned, "")) : /^(?:let|var) [^=]*$/.test(line);
  const block = scope.find((lines) => lines.some((line) => word.test(line))) ?? [];
  const [header = "", ...body] = block;
  const mentions = body.filter((line) => word.test(line));
  const isDeclaredAbove =
    word.test(header) && (OPENS_FUNCTION.test(header) || /\bfor\b|:=|\b(?:as|let)\b/.test(header));
  return (
    (mentions.length > 0 || isDeclaredAbove) &&
    mentions.every(isWritten) &&
    (isDeclaredAbove || !word.test(header))
  );
}
