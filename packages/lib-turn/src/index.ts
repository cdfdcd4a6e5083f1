export type * from "./contract/tape.ts";
export type * from "./contract/turn.ts";
export { openTape } from "./tape/open.ts";
export { openConversations } from "./turn/conversations.ts";
export type { TurnOptions } from "./turn/run.ts";
