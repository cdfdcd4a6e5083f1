export { applyChange, type FileChange, readBytes } from "./change.ts";
export { type Patch, storePatch, type Versions } from "./patch.ts";
export { type Offer, type Proposal, proposeFixes } from "./propose.ts";
export { spliced } from "./splice.ts";
