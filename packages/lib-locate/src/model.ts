// A ranking is a weighted sum of named signals. Keeping it linear is what lets `--explain` tell the truth.

export type Column = ArrayLike<number>;
/** Gives every item of a stage its value. */
export type Signal<Stage> = (stage: Stage) => Column;
export type Columns = Record<string, Column>;
export type Weights = Record<string, number>;

/** Fitted by `benchmarks/fit-ranker.js`. */
export interface Model {
  shortlist: Weights;
  files: Weights;
  /** Added to `files` when the task is a request. */
  request: Weights;
  spans: Weights;
  confidence: Weights;
}

/** Columns of one kind keep the loops over them fast. */
export function measure<Stage>(signals: Record<string, Signal<Stage>>, stage: Stage): Columns {
  const columns: Columns = {};
  for (const [name, signal] of Object.entries(signals)) {
    const column = signal(stage);
    columns[name] = column instanceof Float64Array ? column : new Float64Array(column);
  }
  return columns;
}

export function weigh(columns: Columns, weights: Weights, length: number): Float64Array {
  const scores = new Float64Array(length);
  for (const [name, column] of Object.entries(columns)) addTo(scores, column, weights[name] ?? 0);
  return scores;
}

function addTo(scores: Float64Array, column: Column, weight: number): void {
  for (let at = 0; at < column.length; at++)
    if (column[at] !== 0) (scores[at] as number) += weight * (column[at] as number);
}

export function largest(values: Column): number {
  let most = -Infinity;
  for (let at = 0; at < values.length; at++) if ((values[at] as number) > most) most = values[at] as number;
  return most;
}

/** Each value as a share of the largest, so that long and short tasks weigh alike. */
export function shares(values: Column, floor = 0): Float64Array {
  const column = values instanceof Float64Array ? values : new Float64Array(values);
  return dividedBy(column, Math.max(largest(column), floor) || 1);
}

export function dividedBy(values: Float64Array, divisor: number): Float64Array {
  const divided = new Float64Array(values.length);
  addTo(divided, values, 1 / divisor);
  return divided;
}

/** Turns scores into chances that sum to 1. */
export function softmax(scores: Float64Array): Float64Array {
  const most = largest(scores);
  const raised = scores.map((score) => Math.exp(score - most));
  const total = raised.reduce((sum, value) => sum + value, 0);
  return raised.map((value) => value / total);
}

/** The first places that pass a test, without testing the rest. */
export function firstOf(places: number[], most: number, isWanted: (at: number) => boolean): number[] {
  const wanted: number[] = [];
  for (let next = 0; next < places.length && wanted.length < most; next++)
    if (isWanted(places[next] as number)) wanted.push(places[next] as number);
  return wanted;
}

/** The positions of the highest positive values, best first. */
export function bestOf(values: Column, most: number): number[] {
  const best: number[] = [];
  for (let at = 0; at < values.length; at++) {
    const value = values[at] as number;
    if (value <= 0) continue;
    let place = best.length;
    while (place > 0 && value > (values[best[place - 1] as number] as number)) place--;
    if (place >= most) continue;
    best.splice(place, 0, at);
    if (best.length > most) best.pop();
  }
  return best;
}
