import type { Index } from "@bundlebox/lib-index";
import { type History, NO_HISTORY } from "./history.ts";
import { type RankedRegion, rankInside } from "./inside.ts";
import { type Columns, largest, measure, type Model, softmax, weigh, type Weights } from "./model.ts";
import { fileWeights, firstPass, secondPass } from "./passes.ts";
import type { Candidate, Reading } from "./reading.ts";
import { type Related, relatedTo } from "./related.ts";
import { CONFIDENCE_SIGNALS, type Leader } from "./signals/confidence.ts";
import { type Survey, surveyFiles } from "./survey.ts";
import { parseTask } from "./task/task.ts";
import fitted from "./weights.json" with { type: "json" };

export interface RankedFile {
  path: string;
  /** Its share of the belief in all the files, from 0 to 1. */
  score: number;
  /** Named in the task or by the user, and so listed and quoted whatever its signals say. */
  pinned: boolean;
  /** What each signal adds to its log-odds against the shortlist's average. Only shortlisted files have this. */
  reasons?: Record<string, number>;
}

export interface Located extends Related {
  files: RankedFile[];
  functions: RankedRegion[];
  /** Every line of the best files, in short pieces. */
  spans: RankedRegion[];
  /** The chance that the first file is one to change. */
  confidence: number;
}

export interface LocateOptions {
  /** Paths to put first. */
  named?: string[];
  history?: History;
  /** How many of the best files get their functions and lines ranked, pinned ones aside. */
  filesToOpen?: number;
  /** Other weights than the shipped ones, for cross-validation. */
  model?: Model;
}

const FILES_TO_OPEN = 6;
const LEAST_TO_OPEN = 0.01;
const MOST_FILES = 1000;

/** Ranks a repository's files, functions and lines by how likely a task is to change them. Best first. */
export async function locate(index: Index, text: string, options: LocateOptions = {}): Promise<Located> {
  const { named = [], history = NO_HISTORY, model = fitted, filesToOpen = FILES_TO_OPEN } = options;
  const survey = surveyFiles(index, parseTask(text), history, named);
  const first = firstPass(survey, model.shortlist);
  const pins = pinsOf(survey, named, first.order);
  const { reading, columns } = await secondPass(index, survey, first, pins.inOrder);
  const { candidates } = reading;
  if (candidates.length === 0)
    return { files: [], functions: [], spans: [], confidence: 0, tests: [], callers: [] };

  const weights = fileWeights(model, survey.task);
  const scores = weigh(columns, weights, candidates.length);
  const unpinnedChances = softmax(scores);
  liftPinned(scores, candidates, pins);
  const chances = softmax(scores);
  const ranked = candidates
    .map((candidate, place) => ({ candidate, place, score: chances[place] as number }))
    .toSorted((a, b) => b.score - a.score);
  const read = ranked.map(({ candidate: { file, at }, place, score }) => ({
    path: file.path,
    score,
    pinned: pins.all.has(at),
    reasons: reasonsOf(columns, weights, place),
  }));

  const lastPinned = read.findLastIndex(({ pinned }) => pinned);
  const opened = ranked.filter(
    ({ score }, rank) => rank <= lastPinned || (rank < filesToOpen && score >= LEAST_TO_OPEN),
  );
  const { spans, functions } = rankInside(reading, opened, model.spans);
  const [{ candidate, place }] = ranked as [(typeof ranked)[number]];
  const leader = {
    task: survey.task,
    rarity: survey.text.rarity,
    file: candidate.file,
    chance: unpinnedChances[place] as number,
    isPinned: pins.leading.has(candidate.at),
  };
  return {
    files: withUnread(read, reading, pins, first.order),
    functions,
    spans,
    confidence: pins.given.size > 0 ? 1 : confidenceIn(leader, model.confidence),
    ...(await relatedTo(index, survey, first.order, candidate.file, functions)),
  };
}

/** Files by their place in the survey. Each set holds the one before it. */
interface Pins {
  /** Named by the user. */
  given: Set<number>;
  /** Also those that the task names as the place to work. */
  leading: Set<number>;
  /** Also those that it only cites. */
  all: Set<number>;
  /** A folder may pin hundreds of files; those that match best are the ones to read. */
  inOrder: number[];
}

function pinsOf({ placeOf, mentions }: Survey, named: string[], order: number[]): Pins {
  const given = new Set(named.map(placeOf).filter((at) => at >= 0));
  const leading = new Set([...given, ...mentions.pinned]);
  const all = new Set([...leading, ...mentions.cited]);
  const matching = all.size > 1 ? order.filter((at) => all.has(at)) : [];
  return { given, leading, all, inOrder: [...new Set([...matching, ...all])] };
}

/** A cited file comes before all but the best match, and the other pinned ones before that too. */
function liftPinned(scores: Float64Array, candidates: Candidate[], { given, leading, all }: Pins): void {
  if (all.size === 0) return;
  const best = candidates[scores.indexOf(largest(scores))]?.at;
  for (const tier of [new Set([best, ...all]), leading, given]) {
    const isChosen = candidates.map(({ at }) => tier.has(at));
    lift(scores, isChosen);
  }
}

/** Adds the files that were not read closely: pinned ones after the other pins, and the rest at the end. */
function withUnread(
  read: RankedFile[],
  { survey, candidates }: Reading,
  pins: Pins,
  order: number[],
): RankedFile[] {
  const shortlisted = new Set(candidates.map(({ at }) => at));
  const unread = (places: number[], scoreOf: (rank: number) => number): RankedFile[] =>
    places
      .filter((at) => !shortlisted.has(at))
      .map((at, rank) => ({
        path: survey.files[at]?.path ?? "",
        score: scoreOf(rank),
        pinned: pins.all.has(at),
      }));
  const afterPins = read.findLastIndex(({ pinned }) => pinned) + 1;
  return [
    ...read.slice(0, afterPins),
    ...unread(pins.inOrder, () => read[afterPins - 1]?.score ?? 0),
    ...read.slice(afterPins),
    ...unread(
      order.slice(0, MOST_FILES).filter((at) => !pins.all.has(at)),
      (rank) => (read.at(-1)?.score ?? 0) / (rank + 2),
    ),
  ];
}

function confidenceIn(leader: Leader, weights: Weights): number {
  const [logOdds = 0] = weigh(measure(CONFIDENCE_SIGNALS, leader), weights, 1);
  return 1 / (1 + Math.exp(-logOdds));
}

/** Raises the chosen scores above all the others, keeping their own order. */
function lift(scores: Float64Array, isChosen: boolean[]): void {
  const ceiling = largest(scores.filter((_, at) => !isChosen[at]));
  for (const [at, score] of scores.entries())
    if (isChosen[at] && ceiling > -Infinity)
      scores[at] = Math.max(score, ceiling) + 0.5 / (1 + Math.exp(ceiling - score)) + 0.01;
}

function reasonsOf(columns: Columns, weights: Weights, place: number): Record<string, number> {
  const reasons = Object.entries(columns).map(([name, column]) => {
    const average = Array.from(column).reduce((sum, value) => sum + value, 0) / column.length;
    return [name, (weights[name] ?? 0) * ((column[place] as number) - average)] as const;
  });
  return Object.fromEntries(reasons.toSorted((a, b) => b[1] - a[1]));
}
