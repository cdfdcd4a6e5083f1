// Internal: for bundlebox's own plugins.
export { HITS, masked, openStore, tapeOn } from "./tape/open.ts";
export { entriesOf, searchTapes } from "./tape/search.ts";
export { STREAM_PREFIX } from "./tape/tables.ts";
export { SEARCHED_KINDS, textOf } from "./tape/terms.ts";
export { AGENT_INPUT } from "./turn/input.ts";
export { isComma, wordsOf } from "./turn/comma.ts";
export {
  callTools,
  defineTool,
  describeFault,
  nameForModels,
  shortened,
  SPILL_ABOVE,
  SUBAGENT_CHANNEL,
} from "./turn/tools.ts";
export { describeAnchor, describeForModels } from "./tape/describe.ts";
export { requireConsent } from "./turn/consent.ts";
