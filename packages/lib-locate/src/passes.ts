// The steps of a ranking. `locate` runs them in turn, and the fitting script runs them one at a time.
import type { Index } from "@bundlebox/lib-index";
import { type Columns, measure, weigh, type Weights } from "./model.ts";
import { readClosely, type Reading } from "./reading.ts";
import { READING_SIGNALS } from "./signals/reading.ts";
import { SURVEY_SIGNALS } from "./signals/survey.ts";
import { isMatched, type Survey } from "./survey.ts";

export const SHORTLIST = 20;
const TESTS_TO_FOLLOW = 5;

export interface FirstPass {
  columns: Columns;
  scores: Float64Array;
  /** The files that match at all, best first. */
  order: number[];
}

export function firstPass(survey: Survey, weights: Weights): FirstPass {
  const columns = measure(SURVEY_SIGNALS, survey);
  const scores = weigh(columns, weights, survey.files.length);
  const order = [...survey.files.keys()]
    .filter((at) => isMatched(survey, at))
    .toSorted((a, b) => (scores[b] as number) - (scores[a] as number));
  return { columns, scores, order };
}

export async function secondPass(
  index: Index,
  survey: Survey,
  first: FirstPass,
  pinned: number[],
): Promise<{ reading: Reading; columns: Columns }> {
  const shortlist = [...new Set([...first.order.slice(0, SHORTLIST), ...pinned.slice(0, SHORTLIST)])];
  const tests = first.order
    .filter((at) => survey.roles[at] === "test" && survey.files[at]?.language)
    .slice(0, TESTS_TO_FOLLOW);
  const reading = await readClosely(index, survey, shortlist, tests);
  const carried = Object.entries(first.columns).map(([name, column]) => [
    name,
    shortlist.map((at) => column[at] as number),
  ]);
  return { reading, columns: { ...Object.fromEntries(carried), ...measure(READING_SIGNALS, reading) } };
}
