import { bm25 } from "../bm25.ts";
import { commitCount } from "../history.ts";
import { bestOf, type Column, dividedBy, largest, shares, type Signal } from "../model.ts";
import type { Role } from "../roles.ts";
import type { Survey } from "../survey.ts";
import type { Aims } from "../task/aims.ts";
import type { Task } from "../task/task.ts";

type Field = "text" | "names" | "paths";

const SIMILAR_COMMITS = 30;
const RECENT_COMMITS = 300;

/** Tests and changelogs echo a task more than code does, so the scale is set mostly by the best source file. */
function scaled({ roles }: Survey, scores: Float64Array): Float64Array {
  let top = 0;
  for (let at = 0; at < scores.length; at++) {
    const score = scores[at] as number;
    if (score > top) top = Math.max(top, roles[at] === "source" ? score : 0.7 * score);
  }
  return dividedBy(scores, top || 1);
}

const matching =
  (field: Field, query: keyof Task["queries"], lengthPenalty: number, saturation?: number): Signal<Survey> =>
  (survey) =>
    scaled(survey, bm25(survey[field], survey.task.queries[query], lengthPenalty, saturation));

/** A role is 3, not 1, since its true weight is large and fitting pulls large weights towards zero. */
const having =
  (role: Role, aim?: keyof Aims): Signal<Survey> =>
  ({ roles, task }) => {
    const column = new Float64Array(roles.length);
    if (aim && !task.aims[aim]) return column;
    for (let at = roles.indexOf(role); at >= 0; at = roles.indexOf(role, at + 1)) column[at] = 3;
    return column;
  };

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
  { files, history: { numbers, ends }, pastPlaces }: Survey,
  commits: Iterable<number>,
  worthOf: (commit: number, size: number) => number,
): Float64Array {
  const column = new Float64Array(files.length);
  for (const commit of commits) {
    const start = ends[2 * commit] as number;
    const end = ends[2 * commit + 1] as number;
    const worth = worthOf(commit, end - start);
    for (let each = start; each < end; each++) {
      const at = pastPlaces[numbers[each] as number] as number;
      if (at >= 0) (column[at] as number) += worth;
    }
  }
  return column;
}

/** Matches a field, but a term that is common in the code's text counts as common there too. */
const matchingRare =
  (field: Field, query: keyof Task["queries"], lengthPenalty: number): Signal<Survey> =>
  (survey) => {
    const weights = survey.task.queries[query].map(
      (weight, term) => weight * (survey.text.rarity[term] as number),
    );
    return scaled(survey, bm25(survey[field], weights, lengthPenalty));
  };

const changedByCommitsLike =
  (query: keyof Task["queries"]): Signal<Survey> =>
  (survey) => {
    const likeness = shares(bm25(survey.subjects, survey.task.queries[query], 0.5));
    const worthOf = (commit: number, size: number): number =>
      (likeness[commit] as number) ** 3 / Math.sqrt(size);
    return scaled(survey, credited(survey, bestOf(likeness, SIMILAR_COMMITS), worthOf).map(Math.sqrt));
  };

export const SURVEY_SIGNALS = {
  textInTitle: matching("text", "title", 0.6, 2),
  text: matchingRare("text", "whole", 0.75),
  // With so low a saturation, a word counts once however often the file repeats it.
  titleWords(survey) {
    return scaled(survey, bm25(survey.text, survey.task.queries.title, 0, 0.01)).map(
      (share) => share * share * share,
    );
  },
  declared: matchingRare("names", "prose", 0.75),
  declaredInTitle: matching("names", "title", 0.4),
  declaredIdentifiers: matching("names", "compounds", 0.2),
  path: matchingRare("paths", "whole", 0.3),
  pathInTitle: matching("paths", "title", 0.5),

  namedPath: (survey) => sparse(survey, survey.mentions.paths, (share) => share),
  namedModule: (survey) => sparse(survey, survey.mentions.modules, (share) => share),
  nearTheError: (survey) =>
    sparse(survey, survey.mentions.frames, (frames) => largest(frames.map(({ depth }) => 1 / (1 + depth)))),

  latelyChanged(survey) {
    const worthOf = (age: number, size: number): number => Math.exp(-age / RECENT_COMMITS) / Math.sqrt(size);
    const ages = new Uint8Array(Math.min(commitCount(survey.history), 4 * RECENT_COMMITS)).keys();
    return shares(credited(survey, ages, worthOf).map(Math.log1p), 2);
  },
  similarCommits: changedByCommitsLike("prose"),
  commitsLikeTitle: changedByCommitsLike("title"),
  size: ({ files }) => files.map(({ lines }) => Math.log1p(Math.min(lines, 3000)) / 8),
} satisfies Record<string, Signal<Survey>>;

export const ROLE_SIGNALS = {
  isTest: having("test"),
  isDocs: having("docs"),
  isConfig: having("config"),
  isAside: having("aside"),
  isData: having("data"),
  testWanted: having("test", "test"),
  docsWanted: having("docs", "docs"),
  configWanted: having("config", "config"),
} satisfies Record<string, Signal<Survey>>;
