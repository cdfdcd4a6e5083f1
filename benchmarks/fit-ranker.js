// Fits the ranker's weights, and prints its cross-validated accuracy.
// Usage: node benchmarks/fit-ranker.js [--write] --repos DIR DATASET...
// The data sets and DIR are as `bb bench swebench` takes them. --write saves the weights; bundle again afterwards.
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "../scripts/workspace.js";
import { loadCorpus } from "./ranker/corpus.js";
import { evaluate, report } from "./ranker/evaluate.js";
import { loadInternals } from "./ranker/internals.js";
import { FOLDS, randomFolds, repositoryFolds, train } from "./ranker/train.js";

const { values, positionals } = parseArgs({
  options: { repos: { type: "string" }, write: { type: "boolean" } },
  allowPositionals: true,
});
if (!values.repos || positionals.length === 0)
  throw new Error("usage: fit-ranker.js [--write] --repos DIR DATASET...");

const bb = await loadInternals();
const countTokens = await bb.loadO200k();
const tasks = await loadCorpus(bb, positionals, path.resolve(values.repos));

async function show(title, shownTasks, models, folds) {
  const outcomes = await evaluate(bb, shownTasks, (at) => models[folds[at]], countTokens);
  console.log(`\n${title}\n${report(bb, shownTasks, outcomes)}`);
}

const folds = randomFolds(tasks);
const { models } = await train(bb, tasks, folds);
if (values.write)
  fs.writeFileSync(
    path.join(ROOT, "packages/lib-locate/src/weights.json"),
    `${JSON.stringify(models[FOLDS], null, 2)}\n`,
  );
await show(`${FOLDS}-fold cross-validation`, tasks, models, folds);
await show(
  "The same with no history, as in a shallow clone",
  tasks.map((task) => ({ ...task, history: bb.NO_HISTORY })),
  models,
  folds,
);

const byRepository = repositoryFolds(tasks);
await show("Whole repositories held out", tasks, (await train(bb, tasks, byRepository)).models, byRepository);
