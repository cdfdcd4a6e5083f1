// The steps of a ranking. `locate` runs them in turn, and the fitting script runs them one at a time.
import type { Index } from "@bundlebox/lib-index";
import {
  type Column,
  type Columns,
  dividedBy,
  firstOf,
  measure,
  type Model,
  weigh,
  type Weights,
} from "./model.ts";
import { readClosely, type Reading } from "./reading.ts";
import { NEIGHBOUR_SIGNALS } from "./signals/neighbours.ts";
import { READING_SIGNALS } from "./signals/reading.ts";
import { ROLE_SIGNALS, SURVEY_SIGNALS } from "./signals/survey.ts";
import { isMatched, type Survey } from "./survey.ts";
import type { Task } from "./task/task.ts";

const SHORTLIST = 12;
const MOST_PINNED = 30;
const TESTS_TO_FOLLOW = 5;
const SCORE_PRECISION = 1e-6;

export interface FirstPass {
  columns: Columns;
  /** The files that match at all, best first. */
  order: number[];
}

export function firstPass(survey: Survey, weights: Weights): FirstPass {
  const columns = measure({ ...SURVEY_SIGNALS, ...ROLE_SIGNALS }, survey);
  const scores = weigh(columns, weights, survey.files.length);
  const order: number[] = [];
  for (let at = 0; at < scores.length; at++) if (isMatched(survey, at)) order.push(at);
  // Whole numbers are compared without allocating, which a short-lived process feels.
  const ranks = new Int32Array(dividedBy(scores, SCORE_PRECISION));
  return { columns, order: order.toSorted((a, b) => (ranks[b] as number) - (ranks[a] as number)) };
}

export async function secondPass(
  index: Index,
  survey: Survey,
  first: FirstPass,
  pinned: number[],
): Promise<{ reading: Reading; columns: Columns }> {
  const shortlist = [...new Set([...first.order.slice(0, SHORTLIST), ...pinned.slice(0, MOST_PINNED)])];
  const tests = firstOf(
    first.order,
    TESTS_TO_FOLLOW,
    (at) => survey.roles[at] === "test" && survey.files[at]?.language !== undefined,
  );
  const reading = await readClosely(index, survey, shortlist, tests);
  const all: [string, Column][] = [
    ...Object.entries(first.columns).map(([name, column]): [string, Column] => [
      name,
      shortlist.map((at) => column[at] as number),
    ]),
    ...Object.entries(measure({ ...READING_SIGNALS, ...NEIGHBOUR_SIGNALS }, reading)),
  ];
  return {
    reading,
    columns: Object.fromEntries(
      all.map(([name, column]) => [name, name in ROLE_SIGNALS ? column : levelled(column)]),
    ),
  };
}

/** A request is a different kind of evidence from a report, so it has corrections of its own. */
export function fileWeights({ files, request }: Model, { isRequest }: Task): Weights {
  return isRequest
    ? Object.fromEntries(Object.entries(files).map(([name, weight]) => [name, weight + (request[name] ?? 0)]))
    : files;
}

/** More of a signal counts for less and less, and a small lead counts for more in a close field. */
function levelled(column: Column): Column {
  const values = Array.from(column, (value) => value ** 0.6);
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const spread = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length);
  return values.map((value) => (0.3 * value) / (spread + 0.1));
}
