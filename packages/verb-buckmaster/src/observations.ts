// Each lesson is worded here. Its text is its identity, so it holds no count and no time.
import path from "node:path";
import type { Habits, Observation } from "@bundlebox/expert-bridge";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip, listSome, stripControls } from "@bundlebox/lib-text";
import type { EndedFinding, EndedLane } from "./record.ts";
import type { SessionSteps } from "./steps.ts";

const LONGEST_LESSON = 280;

/** By habit: what to tell an agent about one of its cases. */
const TOLD: Record<string, (subject: string) => Pick<Observation, "text" | "paths">> = {
  "re-reads": (file) => ({
    text: `Earlier sessions read ${file} again and again. Read it once.`,
    paths: [file],
  }),
  "huge-outputs": (subject) => ({
    text: `"${subject}" has given huge outputs. Filter it, or take a part.`,
    paths: [],
  }),
  "blind-retries": (shape) => ({
    text: `"${shape}" has failed the same way when run again. Read its error first.`,
    paths: [],
  }),
};

export function observationsOf(
  lanes: EndedLane[],
  dismissed: EndedFinding[],
  { habits, sessions }: { habits: Habits; sessions: SessionSteps[] },
): Observation[] {
  const ofSessions = habits.recommendations.flatMap(({ habit, cases }) =>
    cases.flatMap(({ subject, sessions: ids }) => {
      const told = TOLD[habit]?.(subject);
      return sessions.flatMap(({ id, ended }) =>
        told && ids.includes(id)
          ? { ...told, tier: "procedural" as const, time: ended, source: `session ${id}` }
          : [],
      );
    }),
  );
  const ofFindings = dismissed.map(({ finding: { id, detector, path: file, dismissal }, time }) => ({
    tier: "semantic" as const,
    text: `A ${detector} finding in ${file} was dismissed: ${dismissal?.reason}`,
    paths: [file],
    time,
    source: `finding ${id}`,
  }));
  return [...lanes.flatMap(ofLane), ...ofFindings, ...ofSessions].map((observation) => ({
    ...observation,
    text: clip(stripControls(maskSecrets(observation.text)).replaceAll(/\s+/g, " "), LONGEST_LESSON),
  }));
}

function ofLane({ lane, record, isProven, time }: EndedLane): Observation[] {
  const about = { paths: lane.files, time, source: `lane ${lane.id}` };
  const files = listSome(
    lane.files.map((file) => path.posix.basename(file)),
    3,
  );
  if (lane.files.length === 0 || isProven) return [];
  return record.evidence
    .filter(({ effect }) => effect === "blocks")
    .slice(0, 2)
    .map(({ subject, summary }) => ({
      ...about,
      tier: "episodic",
      text: `An earlier change around ${files} failed. ${subject}: ${summary}`,
    }));
}
