// The same words for a person at the terminal and for a model.
import { clip, indent, number } from "@bundlebox/lib-text";
import type { TapeEntry, TapeHit } from "@bundlebox/lib-turn";
import { dayOf, totalTokens } from "@bundlebox/lib-usage";

export function localTime(iso: string): string {
  return `${dayOf(Date.parse(iso))} ${new Date(iso).toTimeString().slice(0, 8)}`;
}

export function headingOf(entry: TapeEntry): string {
  return `#${entry.id} ${localTime(entry.time)} ${labelOf(entry)}`;
}

function labelOf(entry: TapeEntry): string {
  switch (entry.kind) {
    case "message":
      return entry.from ?? entry.role;
    case "tool-call":
      return `${entry.by} calls ${entry.tool}`;
    case "tool-result":
      return `${entry.tool} ${entry.isError ? "fails" : "gives"}`;
    case "anchor":
    case "event":
      return `${entry.kind} ${entry.name}`;
    case "step":
      return `step of ${entry.model || entry.agent}${entry.used ? `, ${number(totalTokens(entry.used))} tokens` : ""}`;
    default:
      return entry.kind;
  }
}

export function bodyOf(entry: TapeEntry): string {
  if (entry.kind === "anchor")
    return [entry.summary, entry.links?.length && `Links: ${entry.links.join(", ")}`]
      .filter(Boolean)
      .join("\n");
  if (entry.kind === "tool-call") return JSON.stringify(entry.input) ?? "";
  if (entry.kind === "event") return JSON.stringify(entry.data) ?? "";
  return "text" in entry ? entry.text : "";
}

export function describeEntry(
  entry: TapeEntry,
  longest: number,
  paint = (text: string): string => text,
): string {
  const body = clip(bodyOf(entry).trimEnd(), longest);
  return `${paint(headingOf(entry))}${body && `\n${indent(body)}`}`;
}

export function describeHits(hits: readonly TapeHit[], namesTapes: boolean): string {
  const lines = hits.map(
    ({ tape, id, time, kind, snippet }) =>
      `${namesTapes ? tape : ""}#${id} ${localTime(time)} ${kind}: ${snippet}`,
  );
  return lines.join("\n") || "Nothing matches.";
}

export function describeAnchors(anchors: readonly TapeEntry<"anchor">[]): string {
  return anchors.map((anchor) => describeEntry(anchor, 400)).join("\n") || "The tape has no anchor.";
}
