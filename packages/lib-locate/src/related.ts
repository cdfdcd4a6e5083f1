// Resolving imports costs a fifth of a whole run, so a file counts as a user of a module when it spells its name.
import type { Region } from "@bundlebox/core";
import { holdsTerm, termId, termsOf } from "@bundlebox/kernel";
import type { Index, IndexedFile } from "@bundlebox/lib-index";
import { firstOf } from "./model.ts";
import { folderOf, moduleNameOf, type Role, subjectOf } from "./roles.ts";
import type { Survey } from "./survey.ts";

export interface Caller {
  path: string;
  line: number;
  /** The function that is called there. */
  name: string;
}

export interface Related {
  /** Tests of the first file. */
  tests: string[];
  /** Calls of its likeliest functions, matched by name. */
  callers: Caller[];
}

const MOST_TESTS = 3;
const MOST_CALLERS = 4;
/** A plain word in more files than this, such as `join`, is mostly some other function's name. */
const COMMON_WORD_FILES = 8;

/** `order` holds the files that match the task, best first. */
export async function relatedTo(
  index: Index,
  survey: Survey,
  order: number[],
  file: IndexedFile,
  functions: Region[],
): Promise<Related> {
  if (!file.language) return { tests: [], callers: [] };
  const names = functions
    .filter(({ path }) => path === file.path)
    .slice(0, 2)
    .flatMap(({ symbol = "" }) => /(?:^|\.)((?!__)\w{3,})$/.exec(symbol)?.[1] ?? []);
  return {
    tests: testsOf(survey, order, file, names),
    callers: await callersAmong(index, likelyCallers(survey, file, names)),
  };
}

function isOtherCode({ roles, files }: Survey, file: IndexedFile, role: Role): (at: number) => boolean {
  return (at) => roles[at] === role && files[at]?.language !== undefined && files[at] !== file;
}

/** The nearest test that is named after the file, then the task's best tests that name it or its functions. */
function testsOf(survey: Survey, order: number[], file: IndexedFile, names: string[]): string[] {
  const isTest = isOtherCode(survey, file, "test");
  const module = moduleNameOf(file.path);
  const telling = [module, ...names].map(idOf);
  const matching = firstOf(order, MOST_TESTS, isTest)
    .map((at) => survey.files[at] as IndexedFile)
    .filter(({ terms }) => telling.some((id) => holdsTerm(terms, id)));
  const folders = file.path.split("/").slice(0, -1);
  const nearnessOf = ({ path }: IndexedFile): number =>
    path.split("/").filter((folder) => folders.includes(folder)).length;
  const subject = module.toLowerCase();
  const namesakes = survey.files
    .filter(
      ({ path }, at) => isTest(at) && path.toLowerCase().includes(subject) && subjectOf(path) === subject,
    )
    .toSorted(
      (a, b) => nearnessOf(b) - nearnessOf(a) || Number(matching.includes(b)) - Number(matching.includes(a)),
    );
  return [...new Set([...namesakes.slice(0, 1), ...matching])].slice(0, MOST_TESTS).map(({ path }) => path);
}

/** By the index alone, so that few files need reading. */
function likelyCallers(survey: Survey, file: IndexedFile, names: string[]): Omit<Caller, "line">[] {
  const isSource = isOtherCode(survey, file, "source");
  const sources = survey.files.filter((_, at) => isSource(at));
  const moduleId = idOf(moduleNameOf(file.path));
  return names.flatMap((name) => {
    const id = idOf(name);
    const holders = sources.filter(({ terms }) => holdsTerm(terms, id));
    if (termsOf(name).length === 1 && holders.length > COMMON_WORD_FILES) return [];
    // A file that declares the name itself may as well be calling its own.
    const hasItsOwn = (holder: IndexedFile): boolean =>
      holdsTerm(holder.names, id) && holder.outline().declarations.some((own) => own.name === name);
    return holders
      .filter(({ path, terms }) => holdsTerm(terms, moduleId) || folderOf(path) === folderOf(file.path))
      .slice(0, 2 * MOST_CALLERS)
      .filter((holder) => !hasItsOwn(holder))
      .map(({ path }) => ({ path, name }));
  });
}

async function callersAmong(index: Index, suspects: Omit<Caller, "line">[]): Promise<Caller[]> {
  const texts = await index.read(suspects.map(({ path }) => path));
  const callers = suspects.flatMap(({ path, name }, at) => {
    const text = texts[at] ?? "";
    for (const { index: position } of text.matchAll(new RegExp(String.raw`\b${name}\(`, "g"))) {
      const before = text.slice(0, position).split("\n");
      if (!/^\s*(?:\/\/|#|\*)/.test(before.at(-1) ?? "")) return [{ path, line: before.length, name }];
    }
    return [];
  });
  return callers.slice(0, MOST_CALLERS);
}

/** The term that stands for a whole name. */
function idOf(name: string): number {
  return termId(termsOf(name).at(-1) ?? "");
}
