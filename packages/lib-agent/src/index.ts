export { type Account, payer } from "./account.ts";
export { homeOf, readJson } from "./files.ts";
export { modelFor } from "./models.ts";
export { activity, parseLine } from "./stream.ts";
export {
  asList,
  asNumber,
  asRecord,
  asText,
  patchedPaths,
  readCall,
  searchCall,
  textOfBlocks,
} from "./payload.ts";
export { nestedHooks, nestedPlace, nestedReply, nestedSessionEvent } from "./nested-hooks.ts";
export { fileOrFallback } from "./instructions.ts";
export {
  asCount,
  asRecords,
  asTime,
  filesUnder,
  foldersIn,
  jsonLines,
  splitInput,
  textOf,
} from "./transcripts.ts";
