import type { Capture, SourceFile } from "@bundlebox/core";

/** The comments of a parsed file, in order. */
export async function commentsOf(file: SourceFile): Promise<Capture[]> {
  const hasTwoKinds = file.language === "rust" || file.language === "java";
  const matches = await file.query(
    hasTwoKinds ? "[(line_comment) (block_comment)] @comment" : "(comment) @comment",
  );
  return matches.flatMap(({ comment }) => comment ?? []);
}

const DOCSTRING_OR_COMMENT = /("""|''')[^]*?\1|^[ \t]*#.*/gm;
const C_COMMENT = /^[ \t]*(?:\/\*[^]*?\*\/|\/\/.*)/gm;
const RUST_TESTS =
  /^#\[cfg\((?:all\()?test\b.*\s+(?:pub(?:\(\w+\))? )?mod (?:tests? \{[^]*|\w+ \{[^]*?^\})/gm;

/** The file's lines, blank where they hold only a comment, a docstring or Rust's inline tests. It needs no parse. */
export function codeLinesOf({ text, language }: SourceFile): string[] {
  const blank = (found: string): string => found.replaceAll(/[^\n]+/g, "");
  const code = language === "rust" ? text.replaceAll(RUST_TESTS, blank) : text;
  const comments = language === "python" || language === "ruby" ? DOCSTRING_OR_COMMENT : C_COMMENT;
  return code
    .replaceAll(comments, blank)
    .split("\n")
    .map((line) => line.trim());
}
