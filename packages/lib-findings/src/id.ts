import { createHash } from "node:crypto";

/** Dismissals and baselines hold these ids, so the way that they are made never changes. */
export function findingId(...identity: (string | number)[]): string {
  return createHash("sha1").update(identity.join("|")).digest("hex").slice(0, 10);
}
