import fs from "node:fs";
import path from "node:path";
import type { Host } from "@bundlebox/core";
import { findPlaces } from "@bundlebox/core/internal";
import { type Database, logOn, openDatabase } from "@bundlebox/core/storage";

const LATEST = { newestFirst: true, limit: 1 };

/** `position` changes whenever the project's ledger or the user's gains an entry. */
export function watchLedgers(host: Host): { position(): string; close(): void } {
  const userFile = path.join(findPlaces(host.cwd, host.env).home, "ledger.db");
  let user: Database | undefined;
  const readers = [
    () => host.ledger.read(LATEST),
    () => (fs.existsSync(userFile) ? logOn((user ??= openDatabase(userFile))).read(LATEST) : []),
  ];
  return {
    position: () =>
      readers
        .map((read) => {
          try {
            return read()[0]?.seq;
          } catch {
            // The panels meet the same fault, and show it.
            return "unreadable";
          }
        })
        .join(),
    close: () => user?.close(),
  };
}
