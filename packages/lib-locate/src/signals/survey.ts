import { bm25 } from "../bm25.ts";
import { bestOf, type Column, largest, shares, type Signal } from "../model.ts";
import type { Role } from "../roles.ts";
import type { Survey } from "../survey.ts";
import type { Aims } from "../task/aims.ts";
import type { Task } from "../task/task.ts";

type Field = "text" | "names" | "paths";

const SIMILAR_COMMITS = 30;
const RECENT_COMMITS = 300;

/** Tests and changelogs echo a task more than code does, so the scale is set mostly by the best source file. */
function scaled({ roles }: Survey, scores: Float64Array): Column {
  let top = 0.7 * largest(scores);
  for (let at = 0; at < scores.length; at++)
    if (roles[at] === "source" && (scores[at] as number) > top) top = scores[at] as number;
  if (top > 0) for (let at = 0; at < scores.length; at++) (scores[at] as number) /= top;
  return scores;
}

const matching =
  (field: Field, query: keyof Task["queries"], lengthPenalty: number, saturation?: number): Signal<Survey> =>
  (survey) =>
    scaled(survey, bm25(survey[field], survey.task.queries[query], lengthPenalty, saturation));

const having =
  (role: Role, aim?: keyof Aims): Signal<Survey> =>
  ({ roles, task }) =>
    aim && !task.aims[aim] ? new Uint8Array(roles.length) : roles.map((each) => Number(each === role));

function sparse<Value>(
  { files }: Survey,
  values: Map<number, Value>,
  read: (value: Value) => number,
): Column {
  const column = new Float64Array(files.length);
  for (const [at, value] of values) column[at] = read(value);
  return column;
}

/** Credits each file with the worth of the past commits that changed it. */
export function credited(
  { files, history, pastPlaces }: Survey,
  commits: Iterable<number>,
  worthOf: (commit: number, size: number) => number,
): Float64Array {
  const column = new Float64Array(files.length);
  for (const commit of commits) {
    const changed = history.changes[commit] as Uint32Array;
    const worth = worthOf(commit, changed.length);
    for (let each = 0; each < changed.length; each++) {
      const at = pastPlaces[changed[each] as number] as number;
      if (at >= 0) (column[at] as number) += worth;
    }
  }
  return column;
}

export const SURVEY_SIGNALS = {
  text: matching("text", "whole", 0.75),
  textOften: matching("text", "whole", 0.9, 4),
  textInTitle: matching("text", "title", 0.6, 2),
  textInProse: matching("text", "prose", 0.75),
  identifiers: matching("text", "compounds", 0.4),
  declared: matching("names", "whole", 0.5),
  declaredInTitle: matching("names", "title", 0.4),
  declaredIdentifiers: matching("names", "compounds", 0.2),
  path: matching("paths", "whole", 0.5),
  pathInTitle: matching("paths", "title", 0.5),

  namedPath: (survey) => sparse(survey, survey.mentions.paths, (share) => share),
  namedModule: (survey) => sparse(survey, survey.mentions.modules, (share) => share),
  inTrace: (survey) => sparse(survey, survey.mentions.frames, () => 1),
  nearTheError: (survey) =>
    sparse(survey, survey.mentions.frames, (frames) => largest(frames.map(({ depth }) => 1 / (1 + depth)))),

  oftenChanged: (survey) =>
    shares(
      credited(survey, survey.history.changes.keys(), (_, size) => 1 / Math.sqrt(size)).map(Math.log1p),
      2,
    ),
  latelyChanged: (survey) =>
    shares(
      credited(
        survey,
        survey.history.changes.keys(),
        (age, size) => Math.exp(-age / RECENT_COMMITS) / Math.sqrt(size),
      ).map(Math.log1p),
      2,
    ),
  similarCommits(survey) {
    const likeness = shares(survey.pastLikeness);
    const worthOf = (commit: number, size: number): number =>
      (likeness[commit] as number) ** 3 / Math.sqrt(size);
    return scaled(survey, credited(survey, bestOf(likeness, SIMILAR_COMMITS), worthOf).map(Math.sqrt));
  },

  size: ({ files }) => files.map(({ lines }) => Math.log1p(Math.min(lines, 3000)) / 8),
  declaresNothing: ({ files }) =>
    files.map(({ language, names }) => Number(Boolean(language) && names.length === 0)),
  isTest: having("test"),
  isDocs: having("docs"),
  isConfig: having("config"),
  isAside: having("aside"),
  isData: having("data"),
  testWanted: having("test", "test"),
  docsWanted: having("docs", "docs"),
  configWanted: having("config", "config"),
} satisfies Record<string, Signal<Survey>>;
