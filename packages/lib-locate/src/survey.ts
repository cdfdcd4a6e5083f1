// The first pass looks at every file, so it may use only what the index and the history already hold.
import type { Index, IndexedFile } from "@bundlebox/lib-index";
import { isSecretFile } from "@bundlebox/lib-secrets";
import { bm25, matchDocuments, type Matches } from "./bm25.ts";
import type { History } from "./history.ts";
import { type Role, roleOf } from "./roles.ts";
import { findMentions, type Mentions } from "./task/mentions.ts";
import type { Task } from "./task/task.ts";

export interface Survey {
  task: Task;
  files: IndexedFile[];
  roles: Role[];
  text: Matches;
  names: Matches;
  paths: Matches;
  mentions: Mentions;
  history: History;
  /** Where each of the history's paths is among `files`, or -1 when it has gone. */
  pastPlaces: number[];
  /** How much each past commit's subject is like the task. */
  pastLikeness: Float64Array;
  placeOf(path: string): number;
}

export function surveyFiles(index: Index, task: Task, history: History): Survey {
  const files = index.files.filter(({ path }) => !isSecretFile(path));
  const places = new Map<string, number>();
  files.forEach(({ path }, at) => places.set(path, at));
  const placeOf = (path: string): number => places.get(path) ?? -1;
  const match = (documents: Uint32Array[], lengths?: number[]): Matches =>
    matchDocuments(task.numbers, task.terms.length, documents, lengths);
  return {
    task,
    files,
    roles: files.map(roleOf),
    text: match(
      files.map(({ terms }) => terms),
      files.map(({ tokens }) => tokens),
    ),
    names: match(files.map(({ names }) => names)),
    paths: match(files.map(({ pathTerms }) => pathTerms)),
    mentions: findMentions(task, files),
    history,
    pastPlaces: history.paths.map(placeOf),
    pastLikeness: bm25(match(history.subjects), task.queries.prose, 0.5),
    placeOf,
  };
}

/** Whether anything in the task points at a file. Being large or often changed is no reason to list one. */
export function isMatched({ text, paths, mentions }: Survey, at: number): boolean {
  const hasTerms = ({ ends }: Matches): boolean => ends[at] !== (ends[at - 1] ?? 0);
  return hasTerms(text) || hasTerms(paths) || mentions.paths.has(at) || mentions.frames.has(at);
}
