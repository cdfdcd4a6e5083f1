export * from "./record.ts";
export * from "./triage.ts";
