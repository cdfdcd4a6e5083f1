// Each part of the learning: gather the evidence, ask the expert, store the answer.
import type { Host } from "@bundlebox/core";
import { askExpert, type Graph, type Habits, type Operations } from "@bundlebox/expert-bridge";
import { CONFIDENCE } from "@bundlebox/lib-findings";
import {
  type DetectorRecord,
  type Episode,
  type OutcomeModel,
  recentEpisodes,
  storeResult,
} from "@bundlebox/lib-learning";
import { observationsOf } from "./observations.ts";
import { endedFindings, endedLanes } from "./record.ts";
import { readSteps, type SessionSteps } from "./steps.ts";

declare module "@bundlebox/core" {
  interface EntryTypes {
    "expert.habits": Habits;
    "expert.graph": Graph;
    "lesson.forgotten": { id: string };
  }
}

/** Outcomes lapse, so that a detector that was held gets another chance. */
const OUTCOME_MS = 90 * 86_400_000;
const EPISODES_READ = 20_000;

export type Memory = Operations["memory"]["result"];

export async function learnHabits(
  host: Host,
  since: string,
): Promise<{ habits: Habits; sessions: SessionSteps[] }> {
  // Asked first, so that a missing Python is known before any transcript is read.
  await askExpert(host, "rules", {});
  const sessions = await readSteps(host, since);
  const habits = await askExpert(host, "habits", { sessions });
  storeResult(host, "expert.habits", habits);
  return { habits, sessions };
}

export async function learnConfidence(host: Host): Promise<{ detectors: DetectorRecord[] }> {
  const { dismissed, resolved } = endedFindings(host);
  const lanes = endedLanes(host);
  const findingsOf = ({ lane }: (typeof lanes)[number]) => lane.units.flatMap(({ findings }) => findings);
  const proven = new Set(
    lanes
      .filter(({ isProven }) => isProven)
      .flatMap(findingsOf)
      .map(({ id }) => id),
  );
  const outcomes = [
    ...dismissed.map(({ finding: { detector }, time }) => ({ detector, held: false, time })),
    ...resolved.flatMap(({ finding: { id, detector }, time }) =>
      proven.has(id) ? [] : { detector, held: true, time },
    ),
    // A lane is one outcome for a detector, however many of its findings it held.
    ...lanes.flatMap((ended) =>
      [...new Set(findingsOf(ended).map(({ detector }) => detector))].map((detector) => ({
        detector,
        held: ended.isProven,
        time: ended.time,
      })),
    ),
  ].filter(({ time }) => time > Date.now() - OUTCOME_MS);
  const result = await askExpert(host, "confidence", { priors: CONFIDENCE, outcomes });
  storeResult(host, "expert.confidence", result);
  return result;
}

export async function learnGraph(host: Host): Promise<Graph> {
  const graph = await askExpert(host, "graph", { episodes: episodesOf(host) });
  storeResult(host, "expert.graph", graph);
  return graph;
}

export async function learnModel(host: Host): Promise<OutcomeModel> {
  const model = await askExpert(host, "model", { episodes: episodesOf(host) });
  storeResult(host, "expert.model", model);
  return model;
}

export async function learnMemory(
  host: Host,
  seen: Awaited<ReturnType<typeof learnHabits>>,
): Promise<Memory> {
  const lanes = endedLanes(host);
  const observations = observationsOf(lanes, endedFindings(host).dismissed, seen);
  const texts = [...new Set(observations.map(({ text }) => text))];
  const misses = lanes.flatMap(({ lane, isProven, time }) =>
    isProven ? [] : texts.flatMap((text) => (lane.prompt.includes(`- ${text}\n`) ? { text, time } : [])),
  );
  const forgotten = new Set(host.ledger.read({ types: ["lesson.forgotten"] }).map(({ data }) => data.id));
  const answer = await askExpert(host, "memory", { now: Date.now(), observations, misses });
  const claims = answer.claims.filter(({ id }) => !forgotten.has(id));
  // Strength changes by the minute, and would make every stored answer a new one.
  storeResult(host, "expert.memory", { claims: claims.map(({ strength: _strength, ...claim }) => claim) });
  return { claims };
}

function episodesOf(host: Host): Episode[] {
  return recentEpisodes(host, EPISODES_READ).map(
    ({ kind, run, verb, status, seconds, isUseful, situation }) => ({
      kind,
      run,
      verb,
      status,
      seconds,
      isUseful,
      situation,
    }),
  );
}
