import type { Capture, SourceFile } from "@bundlebox/core";

/** The comments of a parsed file, in order. */
export async function commentsOf(file: SourceFile): Promise<Capture[]> {
  const hasTwoKinds = file.language === "rust" || file.language === "java";
  const matches = await file.query(
    hasTwoKinds ? "[(line_comment) (block_comment)] @comment" : "(comment) @comment",
  );
  return matches.flatMap(({ comment }) => comment ?? []);
}
