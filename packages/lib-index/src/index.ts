export { runDetectors } from "./detect.ts";
export { type Index, type IndexedFile, openIndex } from "./open.ts";
export { isDocumentPath, isTestPath } from "./roles.ts";
