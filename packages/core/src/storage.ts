// Internal: for the user's ledger, which has the format of a project's, and for projections with tables of their own.
export { type Database, openDatabase, transaction } from "./ledger/database.ts";
export { tryLock } from "./ledger/lock.ts";
export { type Log, logOn, REBUILD } from "./ledger/log.ts";
export type { Direct } from "./ledger/open.ts";
