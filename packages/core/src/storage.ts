// Internal: for the user's ledger, which has the format of a project's and lives elsewhere.
export { type Database, openDatabase, transaction } from "./ledger/database.ts";
export { type Log, logOn, REBUILD } from "./ledger/log.ts";
