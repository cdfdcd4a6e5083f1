import type { Finding, PlannedCommand, ScanResult } from "@bundlebox/core";
import {
  openFindings,
  recordedFindings,
  recordFindings,
  type Accepted,
  BASELINE_FILE,
  readBaseline,
  withSuppressions,
  writeBaseline,
} from "@bundlebox/lib-findings";
import { count } from "@bundlebox/lib-text";

interface Baseline {
  file: string;
  findings: Accepted[];
  added: number;
  removed: number;
}

const command: PlannedCommand<Record<never, never>, Baseline, Baseline> = {
  effect: "write",

  async plan(_, host) {
    const earlier = readBaseline(host);
    const { ran } = (await host.call("scan")) as ScanResult;
    const recorded = recordedFindings(host);
    const standing = recorded.filter(isAcceptable);
    // What did not run here, such as a colleague's plugin, keeps its entries.
    const known = new Set(recorded.map(({ id }) => id));
    const kept = earlier.filter(({ id, detector }) => !ran.includes(detector) && !known.has(id));
    const findings = [
      ...standing.map(({ id, detector, path, title }) => ({ id, detector, path, title })),
      ...kept,
    ].toSorted((a, b) => (`${a.path} ${a.id}` < `${b.path} ${b.id}` ? -1 : 1));
    const had = new Set(earlier.map(({ id }) => id));
    const added = findings.filter(({ id }) => !had.has(id)).length;
    return { file: BASELINE_FILE, findings, added, removed: had.size - (findings.length - added) };
  },
  renderPlan: ({ file, findings, added, removed }) =>
    `${file} would accept ${count(findings.length, "finding")}: ${added} added, ${removed} removed.`,
  nextAfterPlan: () => "findings baseline --apply",

  apply(plan, host) {
    writeBaseline(host, plan.findings);
    const open = openFindings(host).map(({ firstSeen: _firstSeen, ...finding }) => finding);
    recordFindings(host, { findings: withSuppressions(host, open), ran: [], skipped: [] });
    return plan;
  },
  render: ({ file, findings }) =>
    `${file} accepts ${count(findings.length, "finding")}. Commit it, and scans list only what is new.`,
  next: () => "scan",
};

/** A resolved finding still carries the dismissal that it had. The checkout's own state is no colleague's concern. */
function isAcceptable({ status, dismissal, path }: Finding): boolean {
  return path !== "." && (status === "open" || (status === "dismissed" && dismissal?.by === "baseline"));
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "findings baseline": typeof command;
  }
}
