/** The line that an offset lies on. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/** The offsets of whole lines, with the last one's line end. */
export function lineSpan(text: string, first: number, last = first): { start: number; end: number } {
  const after = (from: number, lines: number): number => {
    let offset = from;
    for (let step = 0; step < lines; step++) offset = text.indexOf("\n", offset) + 1 || text.length;
    return offset;
  };
  const start = after(0, first - 1);
  return { start, end: after(start, last - first + 1) };
}
