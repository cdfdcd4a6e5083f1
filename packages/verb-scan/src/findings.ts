import { type Command, suggest, UserError } from "@bundlebox/core";
import {
  isAtLeast,
  lastScanTime,
  type RecordedFinding,
  recordedFindings,
  SEVERITIES,
} from "@bundlebox/lib-findings";
import { count } from "@bundlebox/lib-text";
import { renderFindings } from "./render.ts";

const SHOWN = 20;

const input = {
  detector: { type: "string", summary: "Only this detector's findings" },
  severity: { type: "string", choices: SEVERITIES, default: "info", summary: "The lowest severity to list" },
  status: {
    type: "string",
    choices: ["open", "dismissed", "resolved", "all"],
    default: "open",
    summary: "Which findings to list",
  },
  limit: {
    type: "integer",
    min: 1,
    summary: `The most to list; by default ${SHOWN} are shown, and --json has all`,
  },
} as const;

interface Listing {
  findings: RecordedFinding[];
  total: number;
  scannedAt: string | null;
  limit: number | undefined;
}

const command: Command<typeof input, Listing> = {
  effect: "read",
  input,

  async run({ detector, severity, status, limit }, host) {
    host.ledger.require("readable");
    // An empty list would claim that the repository is clean when nothing has looked.
    if (!lastScanTime(host)) await host.call("scan");
    const all = recordedFindings(host);
    const known = [
      ...new Set([
        ...host.list("detectors").map(({ name }) => name),
        ...all.map((finding) => finding.detector),
      ]),
    ];
    if (detector !== undefined && !known.includes(detector))
      throw new UserError(`There is no detector "${detector}".`, suggest(detector, known));

    const matching = all.filter(
      (finding) =>
        (status === "all" || finding.status === status) &&
        (detector === undefined || finding.detector === detector) &&
        isAtLeast(finding.severity, severity),
    );
    return {
      findings: matching.slice(0, limit),
      total: matching.length,
      scannedAt: lastScanTime(host) ?? null,
      limit,
    };
  },

  render({ findings, total, scannedAt, limit = SHOWN }, view) {
    const listing = total === 0 ? "No finding matches." : renderFindings(findings.slice(0, limit), view);
    const more = total > limit ? `and ${count(total - limit, "more finding")}; --limit lists more\n` : "";
    return `${listing}\n${view.dim(`${more}As of the scan at ${scannedAt}`)}`;
  },
  next: ({ findings: [first] }) => (first ? `explain ${first.id}` : "scan"),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    findings: typeof command;
  }
}
