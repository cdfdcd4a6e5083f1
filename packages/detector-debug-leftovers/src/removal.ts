import type { Edit, SourceFile } from "@bundlebox/core";
import { codeLinesOf, isJavaScript, lineSpan, wholeWord } from "@bundlebox/lib-detect";
import type { Leftover } from "./leftovers.ts";

const IMPORT_FIRST = /^\s*(?:import i?pu?db\s*;)?\s*$/;
const STRING = /(["'`])(?:\\.|(?!\1)[^\\])*\1/g;
const NOT_A_VALUE = /^(?:true|false|null|undefined|this|self|None|True|False|nil|JSON|f)$/;

/** The edits that delete a leftover, or why that is not safe. */
export function removalOf(
  file: SourceFile,
  { statement, block }: Leftover,
  all: Leftover[],
): Edit[] | string {
  const span = lineSpan(file.text, statement.line, statement.endLine);
  const [before, after] = [
    file.text.slice(span.start, statement.start),
    file.text.slice(statement.end, span.end),
  ];
  // Rust's macro is an expression, which only the semicolon makes a statement.
  const isRust = file.language === "rust";
  if (
    !IMPORT_FIRST.test(before) ||
    !(isRust ? /^;\s*(?:\/\/.*)?\s*$/ : /^;?\s*(?:(?:\/\/|#).*)?\s*$/).test(after)
  )
    return "it shares its line with other code, or its value is used";

  const code = codeLinesOf(file);
  const isLeftover = (line: number): boolean =>
    all.some((each) => line >= each.statement.line && line <= each.statement.endLine);
  const kept = code.map((text, index) => (isLeftover(index + 1) ? "" : text));
  const previous = kept.slice(0, statement.line - 1).findLast(Boolean) ?? "";
  const next = kept.slice(statement.endLine).find(Boolean) ?? "";
  const isLastOfBlock =
    file.language === "python"
      ? !kept.slice(block.line - 1, block.endLine).some(Boolean)
      : previous.endsWith("{") && next.startsWith("}");
  if (
    isLastOfBlock ||
    /^(?:\} ?)?(?:if|else|for|while|foreach|do)\b(?!.*[{};]$)/.test(
      file.language === "python" || file.language === "ruby" ? "" : previous,
    ) ||
    /^(?:if|else|for|while)\b/.test(block.text)
  )
    return "it is all that its block holds";
  if (isJavaScript(file) && /^[([`+/-]/.test(next) && !/[;{]$/.test(previous))
    return "the lines around it would join into one statement";

  const values = valuesOf(statement.text);
  if (
    /[\w\])]\s*!?\(|\+\+|--|<-|[^=!<>]=[^=>}]|\b(?:await|yield|new|delete)\b|\?\s*[,)]/.test(
      values.replaceAll("JSON.stringify(", ""),
    )
  )
    return "its arguments may do something";
  const rest = kept.join("\n");
  const usesOf = (name: string): number => rest.match(wholeWord(name, "g"))?.length ?? 0;
  const [, module = ""] = /^(fmt|spew|runtime|pprint)\b/.exec(statement.text) ?? [];
  const lonely = [module, ...(values.match(/(?<![.\w$])[A-Za-z_$][\w$]*/g) ?? [])].find(
    (name) => name && !NOT_A_VALUE.test(name) && usesOf(name) === 1,
  );
  if (lonely) return `${lonely} would be left unused`;

  const [, debuggerModule] = /^(i?pu?db)\./.exec(statement.text) ?? [];
  const importLine =
    debuggerModule && usesOf(debuggerModule) === 1 ? kept.indexOf(`import ${debuggerModule}`) + 1 : 0;
  return [span, ...(importLine > 0 ? [lineSpan(file.text, importLine)] : [])].map((each) => ({
    ...each,
    text: "",
  }));
}

/** The arguments without their strings' fixed text. */
function valuesOf(call: string): string {
  const start = call.startsWith("__import__") ? call.lastIndexOf("(") : call.indexOf("(");
  const inside = start < 0 ? "" : call.slice(start + 1).replace(/\);?$/, "");
  return inside.replaceAll(
    STRING,
    (text) =>
      ` ${(text.match(/(?<=\{)[^{}]+(?=\})/g) ?? []).map((part) => part.replace(/ ?= ?$|:.*/, "")).join(", ")} `,
  );
}
