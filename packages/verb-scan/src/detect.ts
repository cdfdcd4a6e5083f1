import type { Host, ScanResult } from "@bundlebox/core";

/** Asks the `scan` hook about the checkout or a commit. Nothing is recorded, and nothing is dismissed. */
export function detect(host: Host, request: { only?: string[]; commit?: string }): Promise<ScanResult> {
  return host.hooks.waterfall("scan", { findings: [], skipped: [], ran: [], errors: [] }, request);
}
