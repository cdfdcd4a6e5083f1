export { type History, readHistory } from "./history.ts";
export { locate, type Located, type RankedFile, type RankedRegion } from "./locate.ts";
export type { Caller } from "./related.ts";
