export * from "./record.ts";
export * from "./triage.ts";
export * from "./runnable.ts";
