// The first pass looks at every file, so it may use only what the index and the history already hold.
import { Documents } from "@bundlebox/kernel";
import type { Index, IndexedFile, TermField } from "@bundlebox/lib-index";
import { isSecretFile } from "@bundlebox/lib-secrets";
import { type Matches, matchesOf } from "./bm25.ts";
import { type History, subjectsOf } from "./history.ts";
import { isCatalog, type Role, roleOf } from "./roles.ts";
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
  /** The subjects of past commits. */
  subjects: Matches;
  placeOf(path: string): number;
}

/** Translations can hold half of a repository's words, so they are searched only for a task about them. */
const ABOUT_TRANSLATION = /translat|locali[sz]|locale|i18n|l10n|\.pot?\b|翻译|翻訳/i;
const NAMES_A_CATALOG = /\.pot?\b/;

export function surveyFiles(index: Index, task: Task, history: History, named: string[] = []): Survey {
  const wantsCatalogs =
    ABOUT_TRANSLATION.test(task.title) || [task.prose, ...named].some((text) => NAMES_A_CATALOG.test(text));
  const files = index.files.filter(({ path }) => (wantsCatalogs || !isCatalog(path)) && !isSecretFile(path));
  const places = new Map<string, number>();
  files.forEach(({ path }, at) => places.set(path, at));
  const placeOf = (path: string): number => places.get(path) ?? -1;
  const field = (name: TermField): Documents => {
    const documents = new Documents(files.length);
    files.forEach((file) => file.addTo(documents, name));
    return documents;
  };
  const match = (documents: Documents, lengths = documents.lengths()): Matches =>
    matchesOf(index.search.matchTerms(documents, task.numbers), lengths, task.terms.length);
  return {
    task,
    files,
    roles: files.map(roleOf),
    text: match(
      field("terms"),
      files.map(({ tokens }) => tokens),
    ),
    names: match(field("names")),
    paths: match(field("pathTerms")),
    mentions: findMentions(task, files),
    history,
    pastPlaces: history.paths.map(placeOf),
    subjects: match(subjectsOf(history)),
    placeOf,
  };
}

/** Whether anything in the task points at a file. Being large or often changed is no reason to list one. */
export function isMatched({ text, paths, mentions }: Survey, at: number): boolean {
  return hasTerms(text, at) || hasTerms(paths, at) || mentions.paths.has(at) || mentions.frames.has(at);
}

function hasTerms({ ends }: Matches, at: number): boolean {
  return ends[at] !== (at === 0 ? 0 : ends[at - 1]);
}
