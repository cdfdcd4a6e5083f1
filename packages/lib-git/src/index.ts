export * from "./git.ts";
export * from "./read.ts";
export * from "./tree.ts";
export * from "./write.ts";
