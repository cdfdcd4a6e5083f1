export { evaluate } from "./evaluate.ts";
export { hashOf } from "./hash.ts";
export { type Case, decide } from "./proof.ts";
export { readPolicy, readStep } from "./read.ts";
export { actionOf, score } from "./score.ts";
export type * from "./types.ts";
