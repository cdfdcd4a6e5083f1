import { createHash } from "node:crypto";
import { REQUEST, readingExamples, shortlistExample } from "./examples.js";
import { chancesOf, fitSoftmax } from "./regression.js";

export const FOLDS = 5;
const PENALTIES = { shortlist: 0.3, files: 2, spans: 2, confidence: 0.1 };

export function randomFolds(tasks, seed = "") {
  return tasks.map(
    ({ issue }) =>
      createHash("sha1")
        .update(seed + issue.id)
        .digest()
        .readUInt32BE() % FOLDS,
  );
}

/** Keeps each repository within one fold, and the folds as even as that allows. */
export function repositoryFolds(tasks) {
  const sizes = new Map();
  for (const { issue } of tasks) sizes.set(issue.repo, (sizes.get(issue.repo) ?? 0) + 1);
  const loads = Array.from({ length: FOLDS }, () => 0);
  const folds = new Map();
  for (const [repo, size] of [...sizes].toSorted((a, b) => b[1] - a[1])) {
    folds.set(repo, loads.indexOf(Math.min(...loads)));
    loads[folds.get(repo)] += size;
  }
  return tasks.map(({ issue }) => folds.get(issue.repo));
}

export function fit(lists, penalty) {
  const usable = lists.filter(({ gold }) => gold.length > 0);
  const { names } = usable[0];
  const weights = fitSoftmax(usable, names.length, penalty);
  return Object.fromEntries(names.map((name, at) => [name, Number(weights[at].toFixed(3))]));
}

/** Returns a model for each fold, fitted without that fold's tasks, and then one fitted on every task. */
export async function train(bb, tasks, folds) {
  const models = Array.from({ length: FOLDS + 1 }, () => ({}));
  const fitEach = (stage, listsByTask) => {
    for (const [fold, model] of models.entries())
      model[stage] = fit(listsByTask.filter((_, at) => folds[at] !== fold).flat(), PENALTIES[stage]);
  };
  fitEach(
    "shortlist",
    tasks.map((task) => shortlistExample(bb, task)),
  );

  // Each later stage learns from what the stage before it does on tasks that it has not seen.
  const examples = [];
  for (const [at, task] of tasks.entries())
    examples.push(await readingExamples(bb, task, models[folds[at]].shortlist));
  fitEach(
    "files",
    examples.map(({ files }) => files),
  );
  fitEach(
    "spans",
    examples.map(({ spans }) => spans),
  );
  fitEach(
    "confidence",
    examples.map(({ files, pinned, confidenceOf }, at) => {
      if (files.rows.length === 0) return [];
      const chances = chancesOf(files.rows, Object.values(models[folds[at]].files));
      const standing = chances.map((chance, place) => chance + Number(pinned[place]));
      const first = standing.indexOf(Math.max(...standing));
      return confidenceOf(first, chances[first]);
    }),
  );
  return { models: models.map(withCorrectionsApart), examples };
}

function withCorrectionsApart({ shortlist, files, spans, confidence }) {
  const entries = Object.entries(files);
  const corrections = entries
    .slice(entries.length / 2)
    .map(([name, weight]) => [name.slice(REQUEST.length), weight]);
  return {
    shortlist,
    files: Object.fromEntries(entries.slice(0, entries.length / 2)),
    request: Object.fromEntries(corrections),
    spans,
    confidence,
  };
}
