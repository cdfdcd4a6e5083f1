import type { Host, Severity } from "@bundlebox/core";
import type { Ask } from "@bundlebox/lib-consult";

/** Something wrong, with what shows it. */
export interface Observation {
  category: "PLATFORM" | "CONTRACT" | "SCORE" | "PERFORMANCE" | "SECURITY" | "COVERAGE" | "GAP";
  severity: Severity;
  /** What it is about. With the view and the path, it identifies the finding. */
  subject: string;
  title: string;
  evidence: string;
  path: string;
  line?: number;
}

export interface Sight {
  summary: string;
  observations: Observation[];
  /** Some of it could not be judged, so having nothing to show is not a pass. */
  isPartial?: boolean;
  /** The project has given it nothing to judge. */
  isVacant?: boolean;
  /** What would mend or complete it, without the binary's name. */
  command?: string;
}

export interface Target {
  base: string | undefined;
  persona: string | undefined;
  target: "local" | "prod";
}

export interface BoardView {
  question: string;
  /** The verb that it reads records these findings itself. */
  isRecordedElsewhere?: boolean;
  /** Sends what is needed for a fresh answer. */
  refresh?(ask: Ask, target: Target, host: Host): Promise<void>;
  /** Goes by stored results. */
  read(ask: Ask, persona: string | undefined, host: Host): Promise<Sight>;
}

export function vacant(summary: string, command?: string): Sight {
  return { summary, observations: [], isPartial: true, isVacant: true, command };
}

export function unseen(summary: string, command: string): Sight {
  return { summary, observations: [], isPartial: true, command };
}

/** Under 80% is medium, and under 40% is high. */
export function severityOfShare(share: number): Severity | undefined {
  return share < 0.4 ? "high" : share < 0.8 ? "medium" : undefined;
}

/** Rounded down, so that a share under a bar never reads as the bar. */
export function percent(share: number): string {
  return `${Math.floor(share * 100 + 1e-9)}%`;
}
