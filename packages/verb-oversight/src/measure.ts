import type { SourceFile } from "@bundlebox/core";
import type { Kernel } from "@bundlebox/kernel";
import { isOwnCode } from "@bundlebox/lib-detect";
import { codeMarks } from "./code-marks.ts";
import { commentMarks } from "./comment-marks.ts";
import { type FunctionMeasure, measureFunctions } from "./functions.ts";
import type { Mark } from "./marks.ts";
import { codeLinesOf, isCode, syntaxOf } from "./syntax.ts";

export interface FileMeasure {
  /** Lines of code. */
  lines: number;
  functions: FunctionMeasure[];
  marks: Mark[];
}

/** Undefined for a file that is not the project's own code. It depends on nothing but the file, so it can be kept. */
export async function measureFile(file: SourceFile, kernel: Kernel): Promise<FileMeasure | undefined> {
  const syntax = isOwnCode(file) ? await syntaxOf(file) : undefined;
  if (!syntax) return undefined;
  const code = codeLinesOf(file, syntax);
  const marks = [...(await commentMarks(file, syntax, code, kernel)), ...codeMarks(file, syntax, code)];
  return {
    lines: code.filter(isCode).length,
    functions: measureFunctions(file, syntax, code),
    marks: marks.toSorted((a, b) => a.line - b.line),
  };
}
