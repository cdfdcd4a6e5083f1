import type { Block, Finding, Panel, Severity, TableRow, Tone } from "@bundlebox/core";
import { isAtLeast, lastScanTime, recordedFindings, SEVERITIES } from "@bundlebox/lib-findings";
import { clip, number } from "@bundlebox/lib-text";

const MOST_FINDINGS = 5000;
const TONES: Partial<Record<Severity, Tone>> = { critical: "bad", high: "bad", medium: "warn", low: "info" };

const panel: Panel = (host) => {
  host.ledger.require("readable");
  const findings = recordedFindings(host);
  const scannedAt = lastScanTime(host) ?? null;
  if (!scannedAt && findings.length === 0) {
    const text = "Nothing has been scanned yet. A scan costs no tokens and changes no file.";
    return [{ type: "note", text, command: "scan" }];
  }
  const having = (status: Finding["status"]): Finding[] => findings.filter((each) => each.status === status);
  const open = having("open");
  const serious = open.filter(({ severity }) => isAtLeast(severity, "high")).length;

  const blocks: Block[] = [
    {
      type: "figures",
      figures: [
        { label: "Open", value: open.length },
        { label: "High or critical", value: serious, tone: serious ? "bad" : undefined },
        { label: "Resolved", value: having("resolved").length },
        { label: "Dismissed", value: having("dismissed").length },
        { label: "Last scan", value: scannedAt, format: "time" },
      ],
    },
  ];
  if (open.length === 0) return [...blocks, { type: "note", text: "Nothing is open." }];
  blocks.push({
    type: "table",
    columns: [
      { label: "Finding" },
      { label: "Severity" },
      { label: "Where", format: "code" },
      { label: "Detector" },
    ],
    rows: open.slice(0, MOST_FINDINGS).map(rowOf),
  });
  if (open.length > MOST_FINDINGS)
    blocks.push({
      type: "note",
      text: `The table holds the worst ${number(MOST_FINDINGS)}.`,
      command: "findings --json",
    });
  return blocks;
};

function rowOf({ id, severity, title, path, line, detector, evidence, fixHint }: Finding): TableRow {
  return {
    key: id,
    cells: [
      title,
      { text: severity, tone: TONES[severity], rank: SEVERITIES.indexOf(severity) },
      path === "." ? "the checkout" : `${path}:${line}`,
      detector,
    ],
    details: [
      { type: "code", text: clip(evidence, 1000) },
      { type: "note", text: fixHint ?? "", command: `explain ${id}` },
    ],
  };
}

export default panel;
