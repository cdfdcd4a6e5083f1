export { DelayedError, type Job, UnrecoverableError, Worker } from "bullmq";
export * from "./budget.ts";
export * from "./connect.ts";
export * from "./journal.ts";
export * from "./order.ts";
export * from "./presence.ts";
export * from "./transport.ts";
