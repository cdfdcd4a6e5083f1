import type { StreamUpdate } from "@bundlebox/core";

/** Agents mix warnings into their JSON lines, and a killed one leaves a torn line. Those read as empty. */
export function parseLine<Line>(text: string): Partial<Line> {
  try {
    return text.startsWith("{") ? (JSON.parse(text) as Line) : {};
  } catch {
    return {};
  }
}

export function activity(cwd: string, tool: string | undefined, target: unknown): StreamUpdate {
  return { type: "activity", text: `${tool} ${String(target ?? "").replaceAll(`${cwd}/`, "")}`.trim() };
}
