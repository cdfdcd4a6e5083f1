import type { Capture, SourceFile } from "@bundlebox/core";
import { codeLinesOf } from "@bundlebox/lib-detect";

export interface Leftover {
  kind: "breakpoint" | "print";
  statement: Capture;
  /** The block that holds it. */
  block: Capture;
  /** Its text says that it is for debugging. */
  isLabelled: boolean;
}

interface Habits {
  /** The kinds of node that can be a statement. */
  nodes: string;
  /** Only ever used for debugging. */
  breakpoint?: string;
  print?: string;
  /** Programs print with it too, so only a label shows a leftover. */
  needsLabel?: boolean;
}

const STATEMENT = "(expression_statement)";
const JAVASCRIPT: Habits = {
  nodes: `[${STATEMENT} (debugger_statement)]`,
  breakpoint: String.raw`debugger\b`,
  print: String.raw`console\.(?:log|debug|trace|dir)\(`,
};
const HABITS: Record<string, Habits> = {
  javascript: JAVASCRIPT,
  typescript: JAVASCRIPT,
  tsx: JAVASCRIPT,
  python: {
    nodes: STATEMENT,
    breakpoint: String.raw`breakpoint\(\)|(?:i?pdb|pudb|__import__\(.i?pdb.\))\.set_trace\(`,
    print: String.raw`p?print\(`,
    needsLabel: true,
  },
  rust: {
    nodes: "(macro_invocation)",
    breakpoint: String.raw`dbg!\(`,
    print: String.raw`e?println!\(`,
    needsLabel: true,
  },
  go: {
    nodes: STATEMENT,
    breakpoint: String.raw`(?:spew\.Dump|runtime\.Breakpoint)\(`,
    print: String.raw`(?:fmt\.Print(?:ln|f)|println)\(`,
    needsLabel: true,
  },
  java: { nodes: STATEMENT, print: String.raw`System\.(?:out|err)\.print(?:ln|f)\(`, needsLabel: true },
  ruby: { nodes: "[(call) (identifier)]", breakpoint: String.raw`(?:binding\.(?:pry|irb|break)|byebug)\b` },
  php: { nodes: STATEMENT, breakpoint: String.raw`(?:var_dump|dd|xdebug_break)\(` },
};

const LABEL =
  /\(\s*f?["'`]\W*(?:DEBUG|DBG|XXX|HERE|[Dd]ebug(?:ging)?(?:[:\]!"'`]| \w+["'`:=])|(?:[Gg]ot |[Rr]eached |[Ii]n |[Ii]'?m )?[Hh]ere\W*\d*["'`]|asdf|wtf)|\(f["'](?:\{[\w.]+ ?= ?\}[ ,]*)+["']/;
/** Plain values, each perhaps after a word or two that names it. */
const ONLY_VALUES =
  /^\((?:\s*(?:(["'`])[^\w"'`]{0,12}(?:[\w.]+ ?){0,2}[^\w"'`]{0,12}(?:\$\{[\w.]+\})?\1|JSON\.stringify\([\w., ]+\)|\{[\w., ]+\}|[\w$]+(?:\??\.[\w$]+|\[\w+\])*)\s*[,+)])+\)?;?$/;
/** Progress that is told in words, or an error that is reported. */
const MESSAGE = /^\(\s*(["'`])[^"'`:=]*\w \S[^"'`:=]*\1\s*,?\s*\)|\.\.\.["'`]|\b(?:e|err|errors?)\b/;
const FOR_DEBUGGING = /debug|verbose|(?<![a-z])trace(?![a-z])|\bDEV\b|pdb|breakpoint/i;
const FOR_PRINTING =
  /\b(?:catch|except|rescue|__main__)\b|(?:\blog|_log|Log)(?!in|out|ic)|[Pp]rint|[Rr]eport|[Dd]ump|[Ss]how|[Dd]isplay|[Ww]arn/;
const ALLOWED =
  /no-(?:console|debugger)|noConsole|noDebugger|noqa|nolint|pylint: ?disable|dbg_macro|rubocop:disable/;
/** A file that prints this often does so by design. */
const MANY_PRINTS = 4;

export async function leftoversIn(file: SourceFile): Promise<Leftover[]> {
  const habits = HABITS[file.language ?? ""];
  if (!habits) return [];
  const { nodes, breakpoint = "$^", print = "$^", needsLabel } = habits;
  const isBreakpoint = new RegExp(`^(?:${breakpoint})`);
  const mayPrint = new RegExp(print).test(file.text) && (!needsLabel || LABEL.test(file.text));
  if (!mayPrint && !new RegExp(breakpoint).test(file.text)) return [];

  const opening = JSON.stringify(`^(?:${[habits.breakpoint, habits.print].filter(Boolean).join("|")})`);
  const matches = await file.query(`((_ ${nodes} @statement) @block (#match? @statement ${opening}))`);
  const code = codeLinesOf(file);
  const prints = matches.length;
  return matches.flatMap(({ statement, block }) => {
    if (!statement || !block || !code[statement.line - 1] || isAllowedByLinter(file, statement)) return [];
    const headers = headersOf(file, statement, code);
    if (FOR_DEBUGGING.test(headers)) return [];
    if (isBreakpoint.test(statement.text)) return { kind: "breakpoint", statement, block, isLabelled: true };
    const isLabelled = LABEL.test(statement.text);
    // A print that is the whole of its block is what the block is for.
    const isAlone =
      block.text.replace(statement.text, "").replaceAll(/[\s{};]/g, "") === "" ||
      !file.lines[statement.line - 1]?.trim().startsWith(statement.text.split(/\r?\n/, 1)[0] ?? "");
    const values = statement.text.slice(statement.text.indexOf("("));
    const looksLeft =
      !needsLabel &&
      !isAlone &&
      !FOR_PRINTING.test(headers) &&
      prints < MANY_PRINTS &&
      values.length < 200 &&
      ONLY_VALUES.test(values) &&
      !MESSAGE.test(values) &&
      !isFixedText(file, values);
    return isLabelled || looksLeft ? { kind: "print", statement, block, isLabelled } : [];
  });
}

function isAllowedByLinter({ lines, text }: SourceFile, { line, endLine }: Capture): boolean {
  const [fileWide = ""] = /\/\* *eslint(?:-disable)? .*/.exec(text) ?? [];
  return ALLOWED.test([fileWide, ...lines.slice(Math.max(0, line - 2), endLine)].join("\n"));
}

/** The opening line of each function, condition and handler around a statement. */
function headersOf({ lines }: SourceFile, { line, text }: Capture, code: string[]): string {
  const indentOf = (index: number): number => lines[index]?.search(/\S/) ?? 0;
  const own = code[line - 1] ?? "";
  const headers = /^if\b/.test(own) ? [own.slice(0, own.indexOf(text.slice(0, 5)))] : [];
  for (let index = line - 2, depth = indentOf(line - 1); index >= 0 && depth > 0; index--) {
    const header = code[index] ?? "";
    if (!/^[^)]/.test(header) || indentOf(index) >= depth) continue;
    depth = indentOf(index);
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
