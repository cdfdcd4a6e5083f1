export {
  type Analysis,
  type Kernel,
  type LoadRequest,
  type LoadResult,
  NOT_A_FILE,
  type SkipReason,
  type Source,
  STAMP_LENGTH,
} from "./interface.ts";
export { blobId } from "./blob-id.ts";
export { languageOf, languageTitle } from "./languages.ts";
export { addonFile, analysisVersion, loadKernel, nativeKernel } from "./load.ts";
export { type Declaration, type Import, type Member, type Outline, parseOutline } from "./outline.ts";
export { COMPOUND } from "./parts.ts";
export { Documents, type TermMatches, type TermSearch } from "./search.ts";
export { ABSENT, addNew, type HashTable, hashTable, lookUp } from "./table.ts";
export { countTerms, holdsTerm, termId, termsOf } from "./terms.ts";
export { estimateTokens, TOKEN_MODEL, tokenSlotsOf } from "./tokens.ts";
export { disagreements } from "./agreement.ts";
