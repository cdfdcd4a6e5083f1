import { type Bundlebox, type BundleboxOptions, createBundlebox as createHost } from "@bundlebox/core";

export type * from "@bundlebox/core";

/* oxlint-disable unicorn/require-module-specifiers */
// Types only: each of these adds its command to `Commands`, which types `call`.
export type {} from "@bundlebox/verb-bench/init";
export type {} from "@bundlebox/verb-bench/run";
export type {} from "@bundlebox/verb-bench/show";
export type {} from "@bundlebox/verb-bench/swebench";
export type {} from "@bundlebox/verb-arc/build";
export type {} from "@bundlebox/verb-arc/stat";
export type {} from "@bundlebox/verb-arc/lookup";
export type {} from "@bundlebox/verb-auditor/areas";
export type {} from "@bundlebox/verb-auditor/standards";
export type {} from "@bundlebox/verb-auditor/charter";
export type {} from "@bundlebox/verb-auditor/gate";
export type {} from "@bundlebox/verb-auditor/brief";
export type {} from "@bundlebox/verb-auditor/record";
export type {} from "@bundlebox/verb-auditor/plan";
export type {} from "@bundlebox/verb-auditor/drift";
export type {} from "@bundlebox/verb-compile/compile";
export type {} from "@bundlebox/verb-context/context";
export type {} from "@bundlebox/verb-console/build";
export type {} from "@bundlebox/verb-console/serve";
export type {} from "@bundlebox/verb-cookbook/list";
export type {} from "@bundlebox/verb-cookbook/init";
export type {} from "@bundlebox/verb-cookbook/check";
export type {} from "@bundlebox/verb-cookbook/run";
export type {} from "@bundlebox/verb-cookbook/board";
export type {} from "@bundlebox/verb-doctor/doctor";
export type {} from "@bundlebox/verb-finish/finish";
export type {} from "@bundlebox/verb-fix/fix";
export type {} from "@bundlebox/verb-gates/gates";
export type {} from "@bundlebox/verb-gates/gates-run";
export type {} from "@bundlebox/verb-init/init";
export type {} from "@bundlebox/verb-lanes/list";
export type {} from "@bundlebox/verb-lanes/diff";
export type {} from "@bundlebox/verb-lanes/take";
export type {} from "@bundlebox/verb-lanes/clean";
export type {} from "@bundlebox/verb-oversight/scan";
export type {} from "@bundlebox/verb-oversight/brief";
export type {} from "@bundlebox/verb-oversight/guidelines";
export type {} from "@bundlebox/verb-oversight/thresholds";
export type {} from "@bundlebox/verb-pinpoint/pinpoint";
export type {} from "@bundlebox/verb-pinpoint/gaps";
export type {} from "@bundlebox/verb-pinpoint/next";
export type {} from "@bundlebox/verb-route/route";
export type {} from "@bundlebox/verb-run/run";
export type {} from "@bundlebox/verb-scan/scan";
export type {} from "@bundlebox/verb-scan/findings";
export type {} from "@bundlebox/verb-scan/dismiss";
export type {} from "@bundlebox/verb-scan/baseline";
export type {} from "@bundlebox/verb-scan/explain";
export type {} from "@bundlebox/verb-snapgen/build";
export type {} from "@bundlebox/verb-snapgen/list";
export type {} from "@bundlebox/verb-snapgen/stale";
export type {} from "@bundlebox/verb-snapgen/show";
export type {} from "@bundlebox/verb-snapgen/skeleton";
export type {} from "@bundlebox/verb-runbook/up";
export type {} from "@bundlebox/verb-runbook/down";
export type {} from "@bundlebox/verb-runbook/status";
export type {} from "@bundlebox/verb-snapgen/blast";
export type {} from "@bundlebox/verb-snapgen/callers";
export type {} from "@bundlebox/verb-session/list";
export type {} from "@bundlebox/verb-session/show";
export type {} from "@bundlebox/verb-tokens/estimate";
export type {} from "@bundlebox/verb-trust/trust";
export type {} from "@bundlebox/verb-hook/hook";
export type {} from "@bundlebox/verb-wire/wire";
export type {} from "@bundlebox/verb-wire/unwire";
export type {} from "@bundlebox/verb-wire/status";
export type {} from "@bundlebox/verb-monitor/status";
export type {} from "@bundlebox/verb-monitor/blocks";
export type {} from "@bundlebox/verb-monitor/guard";
export type {} from "@bundlebox/verb-monitor/statusline";
export type {} from "@bundlebox/verb-monitor/budget";
export type {} from "@bundlebox/verb-mcp/mcp";
export type {} from "@bundlebox/verb-sieve/status";
export type {} from "@bundlebox/verb-sieve/check";
export type {} from "@bundlebox/verb-slop/slop";
export type {} from "@bundlebox/verb-slop/fix";
export type {} from "@bundlebox/verb-slop/list";
export type {} from "@bundlebox/verb-work/work";

/** A host with every first-party plugin, and any others that `plugins` names. */
export function createBundlebox(options: Omit<BundleboxOptions, "distribution"> = {}): Promise<Bundlebox> {
  return createHost({ ...options, distribution: new URL("..", import.meta.url) });
}
