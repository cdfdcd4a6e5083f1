import {
  type EntryTypes,
  type Finding,
  type Host,
  type Projection,
  type ScanResult,
  UserError,
} from "@bundlebox/core";
import { listSome } from "@bundlebox/lib-text";
import { bySeverity } from "./severity.ts";

declare module "@bundlebox/core" {
  interface EntryTypes {
    /** A null reason takes the dismissal back. */
    "finding.dismissed": { id: string; reason: string | null };
  }
}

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

/** A dismissal holds in every worktree, and again when its finding recurs. */
const DISMISSALS: Projection<EntryTypes["finding.dismissed"], "finding.dismissed"> = {
  name: "dismissals",
  version: 1,
  types: ["finding.dismissed"],
  apply: (rows, { data }) => rows.set(data.id, data),
};

/** Worktrees share a ledger, and each has its own findings. The root is relative so that a repository can move. */
function scopeOf(host: Host): string {
  return host.root === host.mainRoot ? "." : host.root;
}

function streamOf(host: Host): string {
  return `findings:${scopeOf(host)}`;
}

/** This checkout's findings of every status, worst first. */
export function recordedFindings(host: Host): RecordedFinding[] {
  return withDismissals(host, host.ledger.project(FINDINGS, `${scopeOf(host)}\n`)).toSorted(bySeverity);
}

export function openFindings(host: Host): RecordedFinding[] {
  return recordedFindings(host).filter(({ status }) => status === "open");
}

export function findingStartingWith(host: Host, start: string): RecordedFinding {
  host.ledger.require("readable");
  const matches = recordedFindings(host).filter(({ id }) => start && id.startsWith(start.toLowerCase()));
  const [finding, other] = matches;
  if (!finding)
    throw new UserError(`No finding's id starts with "${start}".`, `List them with "${host.bin} findings".`);
  if (other)
    throw new UserError(
      `"${start}" starts several ids.`,
      `Type more of one: ${listSome(matches.map(({ id }) => id))}.`,
    );
  return finding;
}

/** Marks the open findings that the user has dismissed. */
export function withDismissals<Each extends Finding>(host: Host, findings: Each[]): Each[] {
  const reasons = new Map(host.ledger.project(DISMISSALS).map(({ id, reason }) => [id, reason]));
  return findings.map((finding) => {
    const reason = finding.status === "open" && reasons.get(finding.id);
    return reason ? { ...finding, status: "dismissed", dismissal: { by: "user", reason } } : finding;
  });
}

export function recordDismissal(host: Host, id: string, reason: string | null): void {
  host.ledger.append(streamOf(host), "finding.dismissed", { id, reason });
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

/** Whether each of these detectors last ran on exactly the files that have this fingerprint. */
export function wereRunOn(host: Host, detectors: string[], fingerprint: string): boolean {
  const scans = host.ledger.read({
    stream: streamOf(host),
    types: ["scan.finished"],
    newestFirst: true,
    limit: 20,
  });
  return detectors.every(
    (name) => scans.find(({ data }) => data.ran.includes(name))?.data.fingerprint === fingerprint,
  );
}

/**
 * Appends only what differs from the record. A finding is resolved when its detector is among `ran` and no longer
 * reports it. Returns how many findings are new and how many have gone.
 */
export function recordFindings(
  host: Host,
  { findings, ran, skipped }: Pick<ScanResult, "findings" | "ran" | "skipped">,
): { opened: number; resolved: number } {
  const root = scopeOf(host);
  const standing = new Map(
    host.ledger
      .project(FINDINGS, `${root}\n`)
      .flatMap((finding) => (finding.status === "resolved" ? [] : [[finding.id, finding]])),
  );
  const changed = findings.filter((finding) => {
    const { firstSeen: _firstSeen, ...earlier } = standing.get(finding.id) ?? {};
    return JSON.stringify(earlier) !== JSON.stringify(finding);
  });
  const present = new Set(findings.map(({ id }) => id));
  const unseen = new Set(skipped.map(({ path }) => path));
  const gone = [...standing.values()].filter(
    ({ id, detector, path }) => ran.includes(detector) && !present.has(id) && !unseen.has(path),
  );

  host.ledger.append(
    streamOf(host),
    "finding.seen",
    changed.map((finding) => ({ root, finding })),
  );
  recordResolved(host, gone);
  const opened = withDismissals(host, changed).filter(
    ({ id, status }) => status === "open" && !standing.has(id),
  );
  return { opened: opened.length, resolved: gone.length };
}

/** For a detector whose run judges only some of its findings. One that is not among `findings` is resolved if `wasJudged`. */
export function recordJudged(
  host: Host,
  detector: string,
  findings: Finding[],
  wasJudged: (earlier: Finding) => boolean,
): void {
  const present = new Set(findings.map(({ id }) => id));
  const gone = recordedFindings(host).filter(
    (earlier) =>
      earlier.detector === detector &&
      earlier.status !== "resolved" &&
      !present.has(earlier.id) &&
      wasJudged(earlier),
  );
  recordFindings(host, { findings, ran: [], skipped: [] });
  recordResolved(host, gone);
}

export function recordResolved(host: Host, findings: Finding[]): void {
  host.ledger.append(
    streamOf(host),
    "finding.resolved",
    findings.map(({ id }) => ({ root: scopeOf(host), id })),
  );
}

export function recordScan(host: Host, result: ScanResult): { opened: number; resolved: number } {
  const counts = recordFindings(host, result);
  const open = result.findings.filter(({ status }) => status === "open").length;
  const { ran, fingerprint } = result;
  host.ledger.append(streamOf(host), "scan.finished", { root: scopeOf(host), ran, open, fingerprint });
  return counts;
}
