// Blocks are told by indentation, which reads alike in every language. Lines are counted from 0.

export function indentOf(line: string | undefined): number {
  return line?.search(/\S/) ?? 0;
}

/** The line that opens each block around a line, innermost first. `code` is `lines` trimmed, without comments. */
export function openersAbove(lines: string[], code: string[], inner: number): number[] {
  const openers: number[] = [];
  for (let index = inner - 1, depth = indentOf(lines[inner]); index >= 0 && depth > 0; index--) {
    // A line that starts with ")" only ends a long list of parameters.
    if (!/^[^)]/.test(code[index] ?? "") || indentOf(lines[index]) >= depth) continue;
    depth = indentOf(lines[index]);
    openers.push(index);
  }
  return openers;
}
