import type { Finding, Host, Projection, ScanResult, Severity } from "@bundlebox/core";

export const SEVERITIES = ["info", "low", "medium", "high", "critical"] as const satisfies Severity[];

export interface RecordedFinding extends Finding {
  firstSeen: string;
}

const FINDINGS: Projection<RecordedFinding, "finding.seen" | "finding.resolved"> = {
  name: "findings",
  version: 1,
  types: ["finding.seen", "finding.resolved"],
  apply(rows, { type, data, time }) {
    const key = `${data.root}\n${type === "finding.seen" ? data.finding.id : data.id}`;
    const earlier = rows.get(key);
    if (type === "finding.seen") rows.set(key, { ...data.finding, firstSeen: earlier?.firstSeen ?? time });
    else if (earlier) rows.set(key, { ...earlier, status: "resolved" });
  },
};

/** Worktrees share a ledger, and each has its own findings. The root is relative so that a repository can move. */
function scopeOf(host: Host): string {
  return host.root === host.mainRoot ? "." : host.root;
}

function streamOf(host: Host): string {
  return `findings:${scopeOf(host)}`;
}

export function bySeverity(a: Finding, b: Finding): number {
  const byPath = a.path < b.path ? -1 : Number(a.path > b.path);
  return SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity) || byPath || a.line - b.line;
}

/** This checkout's findings, open and resolved, worst first. */
export function recordedFindings(host: Host): RecordedFinding[] {
  return host.ledger.project(FINDINGS, `${scopeOf(host)}\n`).toSorted(bySeverity);
}

/** When this checkout was last scanned, if ever. */
export function lastScanTime(host: Host): string | undefined {
  return host.ledger.read({
    stream: streamOf(host),
    types: ["scan.finished"],
    newestFirst: true,
    limit: 1,
  })[0]?.time;
}

/** Appends only what differs from the record. Returns how many findings are new and how many have gone. */
export function recordScan(
  host: Host,
  { findings, ran, skipped }: ScanResult,
): { opened: number; resolved: number } {
  const root = scopeOf(host);
  const open = new Map(
    recordedFindings(host).flatMap((finding) => (finding.status === "open" ? [[finding.id, finding]] : [])),
  );
  const changed = findings.filter((finding) => {
    const { firstSeen: _firstSeen, ...earlier } = open.get(finding.id) ?? {};
    return JSON.stringify(earlier) !== JSON.stringify(finding);
  });
  const present = new Set(findings.map(({ id }) => id));
  const unseen = new Set(skipped.map(({ path }) => path));
  const gone = [...open.values()].filter(
    ({ id, detector, path }) => ran.includes(detector) && !present.has(id) && !unseen.has(path),
  );

  host.ledger.append(
    streamOf(host),
    "finding.seen",
    changed.map((finding) => ({ root, finding })),
  );
  host.ledger.append(
    streamOf(host),
    "finding.resolved",
    gone.map(({ id }) => ({ root, id })),
  );
  host.ledger.append(streamOf(host), "scan.finished", { root, ran, open: findings.length });
  return { opened: changed.filter(({ id }) => !open.has(id)).length, resolved: gone.length };
}
