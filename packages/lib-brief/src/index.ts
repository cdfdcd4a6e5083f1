export * from "./budget.ts";
export * from "./findings-brief.ts";
export * from "./prompt.ts";
export * from "./task-brief.ts";
export * from "./task-ground.ts";
export * from "./task-input.ts";
export * from "./quote-more.ts";
