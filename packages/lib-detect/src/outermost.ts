import type { Declaration, SourceFile } from "@bundlebox/core";

export interface Piece {
  declaration: Declaration;
  /** The declarations inside it. */
  members: Declaration[];
}

/** A file's outermost declarations. */
export function outermost(file: SourceFile): Piece[] {
  const pieces: Piece[] = [];
  for (const declaration of file
    .outline()
    .declarations.toSorted((a, b) => a.startLine - b.startLine || b.endLine - a.endLine)) {
    const last = pieces.at(-1);
    if (last && declaration.endLine <= last.declaration.endLine) last.members.push(declaration);
    else pieces.push({ declaration, members: [] });
  }
  return pieces;
}
