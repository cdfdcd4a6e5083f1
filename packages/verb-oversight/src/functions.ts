import type { Capture, Declaration, SourceFile } from "@bundlebox/core";
import { isCode, type Syntax } from "./syntax.ts";

export interface FunctionMeasure {
  /** Empty for an anonymous one. */
  name: string;
  line: number;
  endLine: number;
  /** Its own lines of code: a named function inside it is measured apart, and a callback is part of it. */
  lines: number;
  branches: number;
  depth: number;
  /** Where that depth is first reached. */
  deepestLine: number;
}

interface Scope {
  end: number;
  depth: number;
  owner: FunctionMeasure | undefined;
}

export function measureFunctions(file: SourceFile, syntax: Syntax, code: string[]): FunctionMeasure[] {
  const declarationOf = declarationFinder(file);
  const functions = new Set(syntax.function);
  const chained = new Set(syntax.chained.map(({ start }) => start));
  const measures: FunctionMeasure[] = [];
  const open: Scope[] = [];

  for (const node of [...syntax.function, ...syntax.branch].toSorted(
    (a, b) => a.start - b.start || b.end - a.end,
  )) {
    while ((open.at(-1)?.end ?? Infinity) <= node.start) open.pop();
    let { owner, depth = 0 }: Partial<Scope> = open.at(-1) ?? {};
    if (functions.has(node)) {
      const declaration = declarationOf(node);
      depth = 0;
      if (declaration || !owner?.name) {
        const line = declaration?.nameLine ?? node.line;
        const name = declaration?.name ?? "";
        owner = { name, line, endLine: node.endLine, lines: 0, branches: 0, depth, deepestLine: line };
        measures.push(owner);
      }
    } else if (owner) {
      owner.branches++;
      if (!chained.has(node.start)) depth++;
      if (depth > owner.depth) Object.assign(owner, { depth, deepestLine: node.line });
    }
    open.push({ end: node.end, depth, owner });
  }

  // Inner functions come later, and so take their lines from the outer ones.
  const owners = Array.from<FunctionMeasure | undefined>({ length: code.length });
  for (const measure of measures) owners.fill(measure, measure.line - 1, measure.endLine);
  for (const [index, owner] of owners.entries()) if (owner && isCode(code[index])) owner.lines++;
  return measures.filter(({ lines }) => lines > 0);
}

/** Gives each declaration to the outermost function that has its lines. */
function declarationFinder(file: SourceFile): (node: Capture) => Declaration | undefined {
  const byEnd = new Map<number, Declaration[]>();
  for (const each of file.outline().declarations) {
    if (each.kind === "function" || each.kind === "method")
      byEnd.set(each.endLine, [...(byEnd.get(each.endLine) ?? []), each]);
  }
  return ({ line, endLine }) => {
    const candidates = byEnd.get(endLine) ?? [];
    const at = candidates.findIndex(({ startLine, nameLine }) => startLine <= line && line <= nameLine + 1);
    return at < 0 ? undefined : candidates.splice(at, 1)[0];
  };
}
