// What became of findings and lanes, from the ledger.
import type { Finding, Host, Lane } from "@bundlebox/core";
import { recordedFindings } from "@bundlebox/lib-findings";
import { type LaneRecord, laneRecords } from "@bundlebox/lib-lane";

/** A lane that ended so says nothing of its findings or its brief. */
const AGENTS_OWN_FAULTS = ["agent-error", "timeout", "flood", "over-budget"];

export interface EndedLane {
  lane: Lane;
  record: LaneRecord;
  isProven: boolean;
  time: number;
}

export interface EndedFinding {
  finding: Finding;
  time: number;
}

/** The lanes that were proven, or failed on the evidence. */
export function endedLanes(host: Host): EndedLane[] {
  const planned = new Map(
    host.ledger
      .read({ types: ["run.planned"] })
      .flatMap(({ data }) => data.lanes.map((lane) => [lane.id, lane] as const)),
  );
  const times = new Map(
    host.ledger.read({ types: ["lane.finished"] }).map(({ data, time }) => [data.lane, time]),
  );
  return laneRecords(host).flatMap((record) => {
    const { status, reason } = record.verdict ?? {};
    const lane = planned.get(record.id);
    const isJudged =
      status === "proven" || (status === "failed" && !AGENTS_OWN_FAULTS.includes(reason ?? ""));
    if (!lane || !isJudged) return [];
    return { lane, record, isProven: status === "proven", time: Date.parse(times.get(record.id) ?? "") };
  });
}

/** Those that a person dismissed, and those that went away. A baseline is no judgement. */
export function endedFindings(host: Host): { dismissed: EndedFinding[]; resolved: EndedFinding[] } {
  const entries = host.ledger.read({ types: ["finding.dismissed", "finding.resolved"] });
  const latest = (type: string): Map<string, (typeof entries)[number]> =>
    new Map(entries.filter((entry) => entry.type === type).map((entry) => [entry.data.id, entry]));
  const [dismissals, resolutions] = [latest("finding.dismissed"), latest("finding.resolved")];
  const [dismissed, resolved]: [EndedFinding[], EndedFinding[]] = [[], []];
  for (const finding of recordedFindings(host)) {
    const entry = dismissals.get(finding.id);
    const reason = entry?.type === "finding.dismissed" && entry.data.reason;
    if (reason)
      dismissed.push({
        finding: { ...finding, dismissal: { by: "user", reason } },
        time: Date.parse(entry.time),
      });
    else if (finding.dismissal?.by === "comment")
      dismissed.push({ finding, time: Date.parse(finding.firstSeen) });
    else if (finding.status === "resolved" && !finding.dismissal)
      resolved.push({ finding, time: Date.parse(resolutions.get(finding.id)?.time ?? "") });
  }
  return { dismissed, resolved };
}
