export { askExpert } from "./ask.ts";
export type * from "./protocol.ts";
