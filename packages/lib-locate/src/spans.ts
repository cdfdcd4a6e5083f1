import type { Outline } from "@bundlebox/kernel";

export type Declaration = Outline["declarations"][number];

/** A function, or a stretch of lines between functions. */
export interface Block {
  startLine: number;
  endLine: number;
  declaration?: Declaration;
  /** The class, or the like, that it stands in. */
  owner?: Declaration;
}

/** The smallest part of a file that a brief quotes: a short block, or a piece of a long one. */
export interface Span {
  startLine: number;
  endLine: number;
  block: Block;
}

const LONGEST_SPAN = 24;
/** A longer function that holds other functions is a module in disguise. */
const LONGEST_WRAPPER = 150;
const COMMENT = /^\s*(?:$|\/\/|\/\*|\*(?: |\/|$)|#(?: |$))/;
const LEADS_IN = /^\s*(?:\/\/|\/\*|\*|#|@)/;

export function isFunction({ kind }: Declaration): boolean {
  return kind === "function" || kind === "method" || kind === "macro";
}

/** 1 for each line of code, 0 for blank lines, comments and docstrings. */
export function codeLines(lines: string[]): Uint8Array {
  const isCode = new Uint8Array(lines.length);
  let isInDocstring = false;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as string;
    const first = line.indexOf('"""');
    isCode[at] = Number(!isInDocstring && first < 0 && !COMMENT.test(line));
    if (first >= 0 && !line.includes('"""', first + 3)) isInDocstring = !isInDocstring;
  }
  return isCode;
}

/** Cuts a file so that every line is in exactly one span. */
export function spansOf(declarations: Declaration[], lines: string[]): Span[] {
  return blocksOf(declarations, lines).flatMap((block) => {
    const spans: Span[] = [];
    for (let startLine = block.startLine; startLine <= block.endLine;) {
      const endLine = cutAfter(lines, startLine, block.endLine);
      spans.push({ startLine, endLine, block });
      startLine = endLine + 1;
    }
    return spans;
  });
}

function blocksOf(declarations: Declaration[], lines: string[]): Block[] {
  const blocks: Block[] = [];
  const owners: Declaration[] = [];
  let next = 1;
  const ownerAt = (line: number): Declaration | undefined => {
    while ((owners.at(-1)?.endLine ?? Infinity) < line) owners.pop();
    return owners.at(-1);
  };
  const addUpTo = (lastLine: number, declaration?: Declaration): void => {
    if (lastLine < next) return;
    let endLine = Math.min(lastLine, lines.length);
    while (lines[endLine]?.trim() === "") endLine++;
    blocks.push({
      startLine: next,
      endLine,
      declaration,
      owner: ownerAt(declaration?.startLine ?? lastLine),
    });
    next = endLine + 1;
  };

  for (const [at, declaration] of declarations.entries()) {
    const { kind, startLine, endLine } = declaration;
    if (startLine < next || startLine > lines.length || kind === "variable") continue;
    let firstLine = startLine;
    while (firstLine > next && LEADS_IN.test(lines[firstLine - 2] ?? "")) firstLine--;
    addUpTo(firstLine - 1);
    const isWrapper =
      endLine - startLine > LONGEST_WRAPPER && (declarations[at + 4]?.endLine ?? Infinity) < endLine;
    if (isFunction(declaration) && !isWrapper) addUpTo(endLine, declaration);
    else if (ownerAt(startLine) !== declaration) owners.push(declaration);
  }
  addUpTo(lines.length);
  return blocks;
}

/** Makes pieces of about equal size, ending at a blank line where one is near. */
function cutAfter(lines: string[], startLine: number, lastLine: number): number {
  const left = lastLine - startLine + 1;
  if (left <= LONGEST_SPAN) return lastLine;
  const even = startLine - 1 + Math.round(left / Math.ceil(left / LONGEST_SPAN));
  return (
    [0, -1, 1, -2, 2, -3, 3, -4, 4].map((by) => even + by).find((line) => lines[line - 1]?.trim() === "") ??
    even
  );
}
