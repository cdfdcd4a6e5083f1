export { runDetectors } from "./detect.ts";
export { openIndex } from "./open.ts";
export { isDocumentPath, isTestPath } from "./roles.ts";
export type { ImportGraph, Index, IndexedFile, ResolvedImport } from "./types.ts";
export { declarationsIn, findDeclarations, type PlacedDeclaration, splitQualified } from "./declarations.ts";
export { readMaskedLines } from "./lines.ts";
