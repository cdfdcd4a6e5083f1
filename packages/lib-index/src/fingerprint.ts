import { createHash } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import { loadKernel } from "@bundlebox/kernel";
import { listFiles } from "@bundlebox/lib-git";
import { listCheckout, listCommit, type Listed, type Stamps } from "./listing.ts";
import { checkoutSlot } from "./store.ts";
import type { IndexHost } from "./types.ts";

/** Reads the checkout once, and returns what digests any part of it: undefined for a part with no files. */
export async function openFingerprints(
  host: IndexHost,
): Promise<(isWanted: (path: string) => boolean) => string | undefined> {
  const listing = listFiles(host);
  listing.catch(() => {});
  const kernel = await loadKernel(host.env.BB_KERNEL);
  const listed = await listCheckout(host.root, listing, kernel, await checkoutSlot<Stamps>(host, "stamps"));
  // Links and huge files are not hashed.
  const stampOf = (path: string): number | undefined =>
    fs.lstatSync(join(host.root, path), { throwIfNoEntry: false })?.ctimeMs;
  return (isWanted) => {
    const rows = listed.flatMap(({ path, hash }) =>
      isWanted(path) ? `${path}\0${hash || stampOf(path)}` : [],
    );
    return rows.length > 0 ? createHash("sha1").update(rows.join("\0")).digest("hex") : undefined;
  };
}

/** What a scan of this commit would give as its fingerprint. */
export async function fingerprintOfCommit(host: IndexHost, commit: string): Promise<string> {
  return fingerprintOf(host, await listCommit(host, commit));
}

export function fingerprintOf({ config }: IndexHost, listed: Listed[]): string {
  const rows = listed.map(({ path, hash, skipped }) => `${path}\0${skipped ?? hash}`).toSorted();
  return createHash("sha1").update(JSON.stringify(config)).update(rows.join("\0")).digest("hex");
}
