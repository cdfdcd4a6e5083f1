import { isBusy, openDatabase } from "./database.ts";

/** Returns what releases the lock, or undefined if another has it. It is the system's, so it goes with a process that dies. */
export function tryLock(file: string): (() => void) | undefined {
  const database = openDatabase(file, [], 0);
  try {
    database.exec("BEGIN IMMEDIATE");
  } catch (error) {
    database.close();
    if (isBusy(error)) return undefined;
    throw error;
  }
  return () => {
    // Closing alone would hold the lock until its statements were collected.
    database.exec("ROLLBACK");
    database.close();
  };
}
