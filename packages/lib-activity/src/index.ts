export { type Call, type Deed, deedsOf, type Offer } from "./deeds.ts";
export { eachRecentSession, SINCE_INPUT } from "./sessions.ts";
export { type Shape, shapesOf } from "./shapes.ts";
