export { groupBy } from "./collections.ts";
export { fingerprintOfCommit, openFingerprints } from "./fingerprint.ts";
export { openIndex } from "./open.ts";
export { isDocumentPath, isTestPath } from "./roles.ts";
export { type Cache, checkoutSlot, openCache } from "./store.ts";
export type { ImportGraph, Index, IndexedFile, IndexHost, ResolvedImport, TermField } from "./types.ts";
export { declarationsIn, findDeclarations, type PlacedDeclaration, splitQualified } from "./declarations.ts";
export { readMaskedLines } from "./lines.ts";
