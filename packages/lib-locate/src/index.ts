export { type History, lastHistory, readHistory } from "./history.ts";
export type { RankedRegion } from "./inside.ts";
export { locate, type Located, type RankedFile } from "./locate.ts";
export type { Caller } from "./related.ts";
