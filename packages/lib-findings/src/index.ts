export * from "./baseline-file.ts";
export * from "./id.ts";
export * from "./record.ts";
export * from "./runnable.ts";
export * from "./severity.ts";
export * from "./suppress.ts";
export * from "./triage.ts";
export * from "./wording.ts";
