// Reads the views, and keeps their findings in step.
import { type Finding, type Host, type View } from "@bundlebox/core";
import { consult } from "@bundlebox/lib-consult";
import { findingId, recordJudged } from "@bundlebox/lib-findings";
import { maskData } from "@bundlebox/lib-secrets";
import { clip, indent, table } from "@bundlebox/lib-text";
import { cyberrender } from "./views/coverage.ts";
import { redline } from "./views/redline.ts";
import { cookbook, scoreyard } from "./views/scenarios.ts";
import { clockwork, runbook } from "./views/services.ts";
import type { BoardView, Observation, Sight, Target } from "./views/view.ts";

const DETECTOR = "mainboard";
const MOST_SHOWN = 5;
const NAMES = ["runbook", "cookbook", "scoreyard", "clockwork", "redline", "cyberrender"] as const;
type Name = (typeof NAMES)[number];
const VIEWS: Record<Name, BoardView> = { runbook, cookbook, scoreyard, clockwork, redline, cyberrender };

export const CHOICE_INPUT = {
  only: { type: "list", commas: true, choices: NAMES, summary: "Only these views" },
  persona: { type: "string", summary: "Only this persona's scenarios" },
} as const;

export interface Shown extends Omit<Sight, "isPartial" | "isVacant"> {
  id: Name;
  question: string;
  state: "ok" | "red" | "unknown";
}

export interface Mainboard {
  views: Shown[];
  /** The views that had something to measure, and no whole result. */
  unjudged: Name[];
}

/** With a target, each view is first measured afresh. One that cannot be is unknown, whatever was stored. */
export async function survey(
  host: Host,
  { only, persona }: { only?: Name[]; persona?: string },
  target?: Target,
): Promise<Mainboard> {
  const refreshed = new Map<BoardView["refresh"], Promise<void> | undefined>();
  const [views, unjudged]: [Shown[], Name[]] = [[], []];
  for (const id of NAMES.filter((name) => only?.includes(name) ?? true)) {
    const { question, refresh, read, isRecordedElsewhere } = VIEWS[id];
    const seen = await consult(host, async (ask) => {
      if (target && !refreshed.has(refresh)) refreshed.set(refresh, refresh?.(ask, target, host));
      await refreshed.get(refresh);
      return read(ask, persona, host);
    });
    const { isPartial, isVacant, ...sight }: Sight = maskData(
      "unknown" in seen ? { summary: seen.unknown, observations: [], isPartial: true } : seen,
    );
    // A call to a route that the document lacks is only worth a mention.
    const isRed = sight.observations.some(({ category }) => category !== "GAP");
    views.push({ id, question, state: isRed ? "red" : isPartial ? "unknown" : "ok", ...sight });
    if (refresh && isPartial && !isVacant) unjudged.push(id);
    if (!isRecordedElsewhere)
      record(host, id, sight.observations, (!isPartial || isVacant === true) && persona === undefined);
  }
  return { views, unjudged };
}

/** A finding is resolved only by a view that saw everything. */
function record(host: Host, view: Name, observations: Observation[], isWhole: boolean): void {
  const findings = observations.map(
    ({ category, severity, subject, title, evidence, path, line = 1 }): Finding => ({
      id: findingId(DETECTOR, view, path, subject),
      detector: DETECTOR,
      severity,
      precision: "probe",
      kind: "investigate",
      path,
      line,
      title: clip(title, 200),
      evidence,
      status: "open",
      rule: view,
      data: { category },
      // No check could prove a lane's work on one. A scenario can.
      handling: "report",
      fileTokens: 0,
    }),
  );
  recordJudged(host, DETECTOR, findings, ({ rule }) => isWhole && rule === view);
}

export function renderBoard({ views }: Mainboard, view: View): string {
  const paint = { ok: view.good, red: view.bad, unknown: view.warn };
  const details = views.flatMap(({ id, observations }) => {
    const rows = observations
      .slice(0, MOST_SHOWN)
      .map(({ severity, category, title }) => [severity, view.dim(category), title]);
    const rest = observations.length > MOST_SHOWN ? `\nand ${observations.length - MOST_SHOWN} more` : "";
    return rows.length > 0 ? `${view.bold(id)}\n${indent(table(rows) + rest)}` : [];
  });
  return [
    table(
      views.map(({ id, state, question, summary }) => [id, paint[state](state), view.dim(question), summary]),
    ),
    ...details,
  ].join("\n\n");
}

export function nextAfter({ views }: Mainboard): string {
  const first = (wanted: Shown["state"]): string | undefined =>
    views.find(({ state, command }) => state === wanted && command)?.command;
  return first("red") ?? first("unknown") ?? "mainboard gaps";
}

export function exitCodeOf({ views }: Mainboard): 0 | 1 {
  return views.some(({ state }) => state === "red") ? 1 : 0;
}
