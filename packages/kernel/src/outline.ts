/** Kind (`import`, or a declaration's), name, first line and last line. */
export type OutlineRow = [kind: string, name: string, startLine: number, endLine: number];

export interface Outline {
  declarations: { name: string; kind: string; startLine: number; endLine: number }[];
  imports: { source: string; line: number }[];
}

export function parseOutline(json: string): Outline {
  const outline: Outline = { declarations: [], imports: [] };
  for (const [kind, name, startLine, endLine] of JSON.parse(json) as OutlineRow[]) {
    if (kind === "import") outline.imports.push({ source: name, line: startLine });
    else outline.declarations.push({ name, kind, startLine, endLine });
  }
  return outline;
}
