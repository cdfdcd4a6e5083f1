// Turns a task into the lists that each of the ranker's models learns from.

/** The first pass learns from the files that plain matching likes best, since the rest are easy to tell apart. */
const RIVALS = 200;
const PLAIN_MATCHING = { text: 1, declared: 1, path: 1, namedPath: 1, nearTheError: 1 };

export const REQUEST = "request.";

/** One-line tasks come from commit subjects, which are written after the fact, so they count for less. */
const weightOf = ({ issue }) => (issue.text.includes("\n") ? 1 : 0.4);

function listOf(columns, places, isGold, weight) {
  const values = Object.values(columns);
  return {
    names: Object.keys(columns),
    rows: places.map((at) => Float64Array.from(values, (column) => column[at])),
    gold: [...places.keys()].filter((row) => isGold(places[row])),
    weight,
  };
}

function surveyOf(bb, { index, issue, history }) {
  return bb.surveyFiles(index, bb.parseTask(issue.text), history);
}

export function shortlistExample(bb, task) {
  const survey = surveyOf(bb, task);
  const { columns, order } = bb.firstPass(survey, PLAIN_MATCHING);
  const isGold = (at) => task.issue.goldFiles.includes(survey.files[at].path);
  return listOf(
    columns,
    order.filter((at, rank) => rank < RIVALS || isGold(at)),
    isGold,
    weightOf(task),
  );
}

export async function readingExamples(bb, task, shortlistWeights) {
  const survey = surveyOf(bb, task);
  const { goldFiles, goldRanges = {} } = task.issue;
  const { reading, columns } = await bb.secondPass(
    task.index,
    survey,
    bb.firstPass(survey, shortlistWeights),
    [...survey.mentions.pinned, ...survey.mentions.cited],
  );
  const { candidates } = reading;
  const golden = candidates.filter(({ file }) => goldFiles.includes(file.path));
  // The second half of each row carries the corrections for requests.
  const corrections = Object.entries(columns).map(([name, column]) => [
    REQUEST + name,
    column.map((value) => value * survey.task.isRequest),
  ]);
  const spans = bb.insidesOf(reading, golden).map((inside) => {
    const isGold = (at) =>
      (goldRanges[inside.file.path] ?? []).some(
        ([first, last]) => first <= inside.spans[at].endLine && last >= inside.spans[at].startLine,
      );
    return listOf(
      bb.measure(bb.SPAN_SIGNALS, inside),
      [...inside.spans.keys()],
      isGold,
      weightOf(task) / golden.length,
    );
  });
  return {
    files: listOf(
      { ...columns, ...Object.fromEntries(corrections) },
      [...candidates.keys()],
      (at) => golden.includes(candidates[at]),
      weightOf(task),
    ),
    spans,
    pinned: candidates.map(({ at }) => survey.mentions.pinned.includes(at)),
    /** A choice between "the first file is gold" and "it is not", which makes softmax a logistic regression. */
    confidenceOf: confidenceExample(
      bb,
      candidates.map(({ file, at }) => ({
        task: survey.task,
        rarity: survey.text.rarity,
        file,
        isPinned: survey.mentions.pinned.includes(at),
      })),
      goldFiles,
    ),
  };
}

function confidenceExample(bb, leaders, goldFiles) {
  return (place, chance) => {
    const list = listOf(bb.measure(bb.CONFIDENCE_SIGNALS, { ...leaders[place], chance }), [0], () => true, 1);
    return {
      ...list,
      rows: [list.rows[0], list.rows[0].map(() => 0)],
      gold: [goldFiles.includes(leaders[place].file.path) ? 0 : 1],
    };
  };
}
