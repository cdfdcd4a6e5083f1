import type { Tap } from "@bundlebox/core";
import { consentItems } from "./facts.ts";
import { listRecords, readRecord } from "./records.ts";

export default (async (_request, host) => {
  // A malformed record probes nothing, so it has nothing to agree to.
  const records = await Promise.allSettled(listRecords(host).map((id) => readRecord(host, id)));
  const facts = records.flatMap((read) => (read.status === "fulfilled" ? read.value.depends : []));
  return consentItems(host, [...new Set(facts)]);
}) satisfies Tap<"consent">;
