import type { Declaration, SourceFile } from "@bundlebox/core";
import { codeLinesOf, isJavaScript, outermost, wholeWord } from "@bundlebox/lib-detect";

/** A name that its own file does not keep alive. */
export interface Candidate {
  name: string;
  line: number;
  text: string;
  /** Its own file uses it, so only the export is in question. */
  isUsedHere: boolean;
}

/** Called by name from outside the code. */
const CALLED_BY_CONVENTION =
  /^(?:main|init|setup|teardown|handler|run|default|__\w+__|_|pytest_\w+|test\w*|upgrade|downgrade|register|load_\w*extension|includeme)$/;
/** The file reaches its own names by strings. */
const REFLECTS = /\b(?:globals|locals|vars)\(\)|sys\.modules\[__name__|\bexports\[|\bimport "C"|go:linkname/;
const KEPT_ON_PURPOSE = /@(?:public|api|deprecated|alpha|beta)\b|\bdeprecat|nolint|noqa/i;
const COMMONJS_EXPORT = /^(?:module\.)?exports\.([\w$]+)\s*=[^=]/;

export function candidatesIn(file: SourceFile): Candidate[] {
  const declared = isJavaScript(file) ? exportsOf(file) : topLevelOf(file);
  if (declared.length === 0 || REFLECTS.test(file.text)) return [];
  // A Python docstring may hold a doctest or an f-string's call, so only comments are passed over.
  const code = file.language === "python" ? file.lines : codeLinesOf(file);
  const isUsedOutside = (name: string, first: number, last: number): boolean =>
    code.some(
      (text, index) =>
        (index < first - 1 || index >= last) && text.includes(name) && wholeWord(name).test(text),
    );

  return declared.flatMap(({ name, kind, startLine, endLine, nameLine }) => {
    let commentStart = startLine - 1;
    while (commentStart > 0 && !code[commentStart - 1] && file.lines[commentStart - 1]?.trim())
      commentStart--;
    const around = file.lines.slice(commentStart, Math.min(endLine, nameLine + 8)).join("\n");
    if (CALLED_BY_CONVENTION.test(name) || KEPT_ON_PURPOSE.test(around)) return [];
    const isUsedHere = isUsedOutside(name, startLine, endLine);
    const text = file.lines[nameLine - 1]?.trim() ?? "";
    // An exported signature may need its types and classes exported too.
    const mayLoseExport = text.startsWith("export ") && (kind === "function" || kind === "variable");
    return isUsedHere && !mayLoseExport ? [] : { name, line: nameLine, text, isUsedHere };
  });
}

function exportsOf(file: SourceFile): Declaration[] {
  const { declarations } = file.outline();
  const written = outermost(file)
    .map(({ declaration }) => declaration)
    .filter(({ nameLine }) => /^export (?!default\b|declare\b)/.test(file.lines[nameLine - 1] ?? ""));
  const assigned = codeLinesOf(file).flatMap((text, index) => {
    const name = file.lines[index]?.startsWith(text) && COMMONJS_EXPORT.exec(text)?.[1];
    const line = index + 1;
    if (!name) return [];
    return {
      name,
      kind: "variable",
      startLine: line,
      endLine: declarations.find(({ startLine }) => startLine === line)?.endLine ?? line,
      nameLine: line,
    };
  });
  // Overloads and merged declarations have to change together.
  const all = [...written, ...assigned];
  return all.filter(({ name }) => all.filter((other) => other.name === name).length === 1);
}

function topLevelOf(file: SourceFile): Declaration[] {
  if (file.language !== "python" && file.language !== "go") return [];
  return outermost(file)
    .map(({ declaration }) => declaration)
    .filter(({ kind, startLine, nameLine }) => {
      const text = file.lines[nameLine - 1] ?? "";
      // A decorator or a base class may register it somewhere.
      if (file.language === "python")
        return (
          startLine === nameLine &&
          /^(?:async )?def |^class \w+(?:\((?:object|Exception|\w*Error)?\))?:/.test(text)
        );
      return kind === "function" || kind === "type" || kind === "interface";
    });
}
