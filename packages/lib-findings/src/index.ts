export * from "./baseline-file.ts";
export * from "./record.ts";
export * from "./runnable.ts";
export * from "./suppress.ts";
export * from "./triage.ts";
