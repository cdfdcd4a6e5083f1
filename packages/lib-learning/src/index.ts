export * from "./episodes.ts";
export * from "./recall.ts";
export * from "./results.ts";
