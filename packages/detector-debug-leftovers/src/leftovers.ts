import type { Capture, SourceFile } from "@bundlebox/core";
import { codeLinesOf } from "@bundlebox/lib-detect";
import { plainArguments } from "./arguments.ts";
import { HABITS } from "./habits.ts";
import { openersAbove } from "./nesting.ts";

export interface Leftover {
  kind: "breakpoint" | "print";
  statement: Capture;
  /** The block that holds it. */
  block: Capture;
  /** False where it is the body of an `if` or a loop that has no braces. */
  isInBlock: boolean;
  /** The lines that open the blocks around it. */
  headers: string;
  /** Its text says that it is for debugging. */
  isLabelled: boolean;
}

/** A marker that is the whole string, is set off by punctuation, or has just a value's name after it. */
const LABEL =
  /\(\s*f?["'`][^\w"'`]{0,12}(?:(?:DEBUG|DBG|XXX)(?:[:\]!"'`]| [^\w\s]| [a-z]\w* ?["'`=:{$%])|[Dd]ebug(?:ging)?[:\]!"'`]|(?:[Gg]ot |[Rr]eached |[Ii]n |[Ii]'?m )?(?:[Hh]ere|HERE|asdf|wtf)[ \d!?:]*["'`])|\(f["'](?:\{[\w.]+ ?= ?\}[ ,]*)+["']/;
/** Progress that is told in words, a log line with its [tag], or an error that is reported. */
const MESSAGE =
  /^\(\s*(["'`])[^"'`:=]*\w \S[^"'`:=]*\1\s*,?\s*\)|^\(\s*["'`]\[[\w -]+\]|\.\.\.["'`]|\b(?:e|err|errors?)\b/;
const FOR_DEBUGGING =
  /debug|verbose|(?<![a-z])trace(?![a-z])|\b(?:is_?)?(?:dev(?:elopment)?|prod(?:uction)?)\b|pdb|breakpoint/i;
const FOR_PRINTING =
  /\b(?:catch|except|rescue|__main__)\b|(?:\blog|_log|Log)(?!in|out|ic)|[Pp]rint|[Rr]eport|[Dd]ump|[Ss]how|[Dd]isplay|[Ww]arn/;
const ALLOWED =
  /no-(?:console|debugger)|noConsole|noDebugger|noqa|nolint|pylint: ?disable|dbg_macro|rubocop:disable/;
/** A file that prints this often does so by design. */
const MANY_PRINTS = 4;

export async function leftoversIn(file: SourceFile): Promise<Leftover[]> {
  const habits = HABITS[file.language ?? ""];
  if (!habits) return [];
  const { nodes, blocks, breakpoint = "$^", print = "$^", needsLabel } = habits;
  const isBreakpoint = new RegExp(`^(?:${breakpoint})`);
  const mayPrint = new RegExp(print).test(file.text) && (!needsLabel || LABEL.test(file.text));
  if (!mayPrint && !new RegExp(breakpoint).test(file.text)) return [];

  const opening = JSON.stringify(`^(?:${[habits.breakpoint, habits.print].filter(Boolean).join("|")})`);
  const matches = await file.query(`((_ ${nodes} @statement) @block (#match? @statement ${opening}))`);
  const inBlocks = await file.query(
    blocks.map((kind) => `((${kind} ${nodes} @statement) (#match? @statement ${opening}))`).join("\n"),
  );
  const listed = new Set(inBlocks.map(({ statement }) => statement?.start));
  const code = codeLinesOf(file);
  const prints = matches.length;
  return matches.flatMap(({ statement, block }) => {
    if (!statement || !block || !code[statement.line - 1] || isAllowedByLinter(file, statement)) return [];
    const headers = headersOf(file, statement, code);
    // PHP code captures what var_dump prints, to use it as text.
    if (FOR_DEBUGGING.test(headers) || /\bob_start\(/.test(file.text)) return [];
    const found = { statement, block, headers, isInBlock: listed.has(statement.start) };
    if (isBreakpoint.test(statement.text)) return { ...found, kind: "breakpoint", isLabelled: true };
    const isLabelled = LABEL.test(statement.text);
    const values = statement.text.slice(statement.text.indexOf("("));
    const looksLeft =
      !needsLabel &&
      !isAlone(file, statement, block) &&
      !FOR_PRINTING.test(headers) &&
      prints < MANY_PRINTS &&
      isOnlyValues(statement.text) &&
      !MESSAGE.test(values) &&
      !isFixedText(file, values);
    return isLabelled || looksLeft ? { ...found, kind: "print", isLabelled } : [];
  });
}

/** A print that is the whole of its block, or follows a condition on its line, is what that is there for. */
function isAlone({ lines }: SourceFile, { text, line }: Capture, block: Capture): boolean {
  const [opening = ""] = text.split(/\r?\n/, 1);
  return /^[\s{};]*$/.test(block.text.replace(text, "")) || !lines[line - 1]?.trim().startsWith(opening);
}

/** Plain values, each perhaps after a word or two that names it. */
function isOnlyValues(call: string): boolean {
  const { words, names } = plainArguments(call) ?? {};
  if (!words || !names) return false;
  return (
    words.length + names.length > 0 &&
    words.every(
      (text) => (text.match(/[\p{L}\p{N}_.]+/gu)?.length ?? 0) <= 2 && !/\p{Script=Han}/u.test(text),
    )
  );
}

function isAllowedByLinter({ lines, text }: SourceFile, { line, endLine }: Capture): boolean {
  const [fileWide = ""] = /\/\* *eslint(?:-disable)? .*/.exec(text) ?? [];
  return ALLOWED.test([fileWide, ...lines.slice(Math.max(0, line - 2), endLine)].join("\n"));
}

/** The opening line of each function, condition and handler around a statement. */
function headersOf({ lines }: SourceFile, { line, text }: Capture, code: string[]): string {
  const own = code[line - 1] ?? "";
  const headers = /^if\b/.test(own) ? [own.slice(0, own.indexOf(text.slice(0, 5)))] : [];
  for (const index of openersAbove(lines, code, line - 1)) {
    const header = code[index] ?? "";
    // A function's name says what it is for; its parameters do not.
    headers.push(
      /\b(?:if|while|catch|except)\b/.test(header) ? header : header.replaceAll(/\([^)]*\)?/g, ""),
    );
  }
  return headers.join("\n");
}

/** A banner or a message that is kept in a constant. */
function isFixedText({ text }: SourceFile, values: string): boolean {
  const [, name] = /^\((\w+)\)/.exec(values) ?? [];
  return name !== undefined && new RegExp(`\\bconst ${name} = ["'\x60]`).test(text);
}
