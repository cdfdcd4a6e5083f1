// One query for each language, so that a file is parsed once however much is measured.
import type { Capture, SourceFile } from "@bundlebox/core";

const PARTS = [
  "function",
  /** A branch, loop or error handler, which nests what it holds. */
  "branch",
  /** An `else if`, which the grammar nests and the reader does not. */
  "chained",
  "comment",
  "string",
  /** A number that is compared or computed with. */
  "number",
  /** An error handler, or a callback that serves as one. */
  "handler",
  /** A `try` block whose last statement returns, so that what follows it is the fallback. */
  "attempt",
  /** An attribute or annotation that may switch a check off. */
  "attribute",
  /** Tests that live in a source file. */
  "test",
] as const;

export type Syntax = Record<(typeof PARTS)[number], Capture[]>;

const any = (kinds: string, name: string): string => `[${kinds.replaceAll(/\w+/g, "($&)")}] @${name}`;
const operand = (parent: string, kinds: string): string => `(${parent} ${any(kinds, "number")})`;
const ELSE_CLAUSE = "(else_clause (if_statement) @chained)";
const ALTERNATIVE = "(if_statement alternative: (if_statement) @chained)";
const C_BRANCHES = "if_statement for_statement while_statement do_statement";
const CATCH = "(catch_clause) @branch @handler";
const RETURNING_TRY = (block: string): string =>
  `(try_statement body: (${block} (return_statement) .)) @attempt`;

const ECMASCRIPT = [
  any(
    "function_declaration generator_function_declaration function_expression generator_function arrow_function method_definition",
    "function",
  ),
  any(`${C_BRANCHES} for_in_statement switch_statement`, "branch"),
  ELSE_CLAUSE,
  CATCH,
  RETURNING_TRY("statement_block"),
  `(call_expression function: (member_expression property: (property_identifier) @_name)
     arguments: (arguments . (arrow_function) @handler) (#eq? @_name "catch"))`,
  "(comment) @comment (template_string) @string",
  operand("binary_expression", "number"),
];
const C = [
  "(function_definition) @function (comment) @comment",
  any(`${C_BRANCHES} switch_statement`, "branch"),
  ELSE_CLAUSE,
  operand("binary_expression", "number_literal"),
];

const QUERIES: Record<string, string[]> = {
  javascript: ECMASCRIPT,
  typescript: ECMASCRIPT,
  tsx: ECMASCRIPT,
  python: [
    "(function_definition) @function (comment) @comment (string) @string (except_clause) @branch @handler",
    any("if_statement for_statement while_statement match_statement", "branch"),
    "(elif_clause) @branch @chained",
    RETURNING_TRY("block"),
    operand("comparison_operator", "integer float"),
    operand("binary_operator", "integer float"),
  ],
  go: [
    any("function_declaration method_declaration func_literal", "function"),
    any(
      "if_statement for_statement expression_switch_statement type_switch_statement select_statement",
      "branch",
    ),
    ALTERNATIVE,
    `(if_statement condition: (binary_expression) @_test consequence: (block) @handler !alternative (#eq? @_test "err != nil"))`,
    "(comment) @comment (raw_string_literal) @string",
    operand("binary_expression", "int_literal float_literal"),
  ],
  rust: [
    any("function_item closure_expression", "function"),
    any("if_expression for_expression while_expression loop_expression match_expression", "branch"),
    "(else_clause (if_expression) @chained)",
    any("line_comment block_comment", "comment"),
    any("string_literal raw_string_literal", "string"),
    any("attribute_item inner_attribute_item", "attribute"),
    String.raw`((attribute_item) @_attribute . [(mod_item) (function_item)] @test (#match? @_attribute "^#.(cfg.(all.)?|[a-z_]+::)?test\\b"))`,
    operand("binary_expression", "integer_literal float_literal"),
  ],
  java: [
    any("method_declaration constructor_declaration lambda_expression", "function"),
    any(`${C_BRANCHES} enhanced_for_statement switch_expression`, "branch"),
    ALTERNATIVE,
    CATCH,
    RETURNING_TRY("block"),
    any("line_comment block_comment", "comment"),
    "(string_literal) @string (annotation) @attribute",
    operand("binary_expression", "decimal_integer_literal decimal_floating_point_literal"),
  ],
  c: C,
  cpp: [...C, "(lambda_expression) @function (for_range_loop) @branch (raw_string_literal) @string", CATCH],
  c_sharp: [
    any("method_declaration constructor_declaration local_function_statement lambda_expression", "function"),
    any(`${C_BRANCHES} foreach_statement switch_statement`, "branch"),
    ALTERNATIVE,
    CATCH,
    RETURNING_TRY("block"),
    "(comment) @comment (verbatim_string_literal) @string",
    operand("binary_expression", "integer_literal real_literal"),
  ],
  ruby: [
    any("method singleton_method", "function"),
    any("if unless while until for case if_modifier unless_modifier", "branch"),
    "(elsif) @branch @chained (rescue) @branch @handler (comment) @comment (heredoc_body) @string",
    operand("binary", "integer float"),
  ],
  php: [
    any("function_definition method_declaration anonymous_function", "function"),
    any(`${C_BRANCHES} foreach_statement switch_statement`, "branch"),
    "(else_if_clause) @branch @chained",
    ELSE_CLAUSE,
    CATCH,
    RETURNING_TRY("compound_statement"),
    "(comment) @comment (heredoc) @string",
    operand("binary_expression", "integer float"),
  ],
};

export function holds(outer: Capture, inner: Capture): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The parts of a file in order, outer before inner, less those of its inline tests. */
export async function syntaxOf(file: SourceFile): Promise<Syntax | undefined> {
  const patterns = QUERIES[file.language ?? ""];
  if (!patterns) return undefined;
  const matches = await file.query(patterns.join("\n"));
  const tests = matches.flatMap(({ test }) => test ?? []);
  const found = (part: keyof Syntax): Capture[] =>
    matches
      .flatMap((match) => match[part] ?? [])
      .filter((capture) => part === "test" || !tests.some((test) => holds(test, capture)))
      .toSorted((a, b) => a.start - b.start || b.end - a.end);
  return Object.fromEntries(PARTS.map((part) => [part, found(part)])) as Syntax;
}

/** The file's lines with comments, inline tests and the inside of multi-line strings blanked. */
export function codeLinesOf({ text }: SourceFile, { comment, string, test }: Syntax): string[] {
  const blanked = [
    ...comment,
    ...test,
    ...string.filter((each) => each.endLine > each.line || /^r?"""/.test(each.text)),
  ];
  let [code, at] = ["", 0];
  for (const { start, end } of blanked.toSorted((a, b) => a.start - b.start)) {
    if (end <= at) continue;
    code +=
      text.slice(at, Math.max(at, start)) + text.slice(Math.max(at, start), end).replaceAll(/[^\n]+/g, "");
    at = end;
  }
  return (code + text.slice(at)).split("\n").map((line) => line.trim());
}

/** A line of closing brackets is layout, and counting it would make one language look longer than another. */
export function isCode(line: string | undefined): boolean {
  return line !== undefined && line !== "end" && /[\p{L}\p{N}]/u.test(line);
}
