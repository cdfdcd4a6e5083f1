export { type RankedFile, rankFiles } from "./files.ts";
export { type Candidate, rankRegions } from "./regions.ts";
