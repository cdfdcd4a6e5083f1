// How each language is debugged.

interface Habits {
  /** The kinds of node that can be a statement. */
  nodes: string;
  /** The kinds that hold a list of them. */
  blocks: string[];
  /** Only ever used for debugging. */
  breakpoint?: string;
  print?: string;
  /** Programs print with it too, so only a label shows a leftover. */
  needsLabel?: boolean;
}

const STATEMENT = "(expression_statement)";
const JAVASCRIPT: Habits = {
  nodes: `[${STATEMENT} (debugger_statement)]`,
  blocks: ["statement_block", "program", "switch_case", "switch_default"],
  breakpoint: String.raw`debugger\b`,
  print: String.raw`console\.(?:log|debug|trace|dir)\(`,
};
export const HABITS: Record<string, Habits> = {
  javascript: JAVASCRIPT,
  typescript: JAVASCRIPT,
  tsx: JAVASCRIPT,
  python: {
    nodes: STATEMENT,
    blocks: ["block", "module"],
    breakpoint: String.raw`breakpoint\(\)|(?:i?pdb|pudb|__import__\(.i?pdb.\))\.set_trace\(`,
    print: String.raw`p?print\(`,
    needsLabel: true,
  },
  rust: {
    nodes: "(macro_invocation)",
    blocks: ["expression_statement"],
    breakpoint: String.raw`dbg!\(`,
    print: String.raw`e?println!\(`,
    needsLabel: true,
  },
  go: {
    nodes: STATEMENT,
    blocks: ["statement_list"],
    breakpoint: String.raw`(?:spew\.Dump|runtime\.Breakpoint)\(`,
    print: String.raw`(?:fmt\.Print(?:ln|f)|println)\(`,
    needsLabel: true,
  },
  java: {
    nodes: STATEMENT,
    blocks: ["block", "constructor_body"],
    print: String.raw`System\.(?:out|err)\.print(?:ln|f)\(`,
    needsLabel: true,
  },
  ruby: {
    nodes: "[(call) (identifier)]",
    blocks: ["body_statement", "program", "then", "else", "block_body"],
    breakpoint: String.raw`(?:binding\.(?:pry|irb|break)|byebug)\b`,
  },
  php: {
    nodes: STATEMENT,
    blocks: ["compound_statement", "program"],
    breakpoint: String.raw`(?:var_dump|dd|xdebug_break)\(`,
  },
};
