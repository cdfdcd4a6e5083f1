// Resolving imports costs a fifth of a whole run, so a file counts as a user of a module when it spells its name.
import type { Region } from "@bundlebox/core";
import { termId, termsOf } from "@bundlebox/kernel";
import type { Index, IndexedFile } from "@bundlebox/lib-index";
import { holds } from "./bm25.ts";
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
  const isOther = (at: number, role: Role): boolean =>
    survey.roles[at] === role && survey.files[at]?.language !== undefined && survey.files[at] !== file;
  const others = (role: Role): IndexedFile[] => survey.files.filter((_, at) => isOther(at, role));
  const module = moduleNameOf(file.path);
  const moduleId = idOf(module);
  const names = functions
    .filter(({ path }) => path === file.path)
    .slice(0, 2)
    .flatMap(({ symbol = "" }) => /(?:^|\.)((?!__)\w{3,})$/.exec(symbol)?.[1] ?? []);

  const telling = [moduleId, ...names.map(idOf)];
  const matching = firstOf(order, MOST_TESTS, (at) => isOther(at, "test"))
    .map((at) => survey.files[at] as IndexedFile)
    .filter(({ terms }) => telling.some((id) => holds(terms, id)));
  const folders = file.path.split("/").slice(0, -1);
  const nearnessOf = ({ path }: IndexedFile): number =>
    path.split("/").filter((folder) => folders.includes(folder)).length;
  const subject = module.toLowerCase();
  const namesakes = others("test")
    .filter(({ path }) => path.toLowerCase().includes(subject) && subjectOf(path) === subject)
    .toSorted(
      (a, b) => nearnessOf(b) - nearnessOf(a) || Number(matching.includes(b)) - Number(matching.includes(a)),
    );
  const tests = [...new Set([...namesakes.slice(0, 1), ...matching])].slice(0, MOST_TESTS);

  const sources = others("source");
  const suspects = names.flatMap((name) => {
    const id = idOf(name);
    const holders = sources.filter(({ terms }) => holds(terms, id));
    if (termsOf(name).length === 1 && holders.length > COMMON_WORD_FILES) return [];
    return (
      holders
        .filter(({ path, terms }) => holds(terms, moduleId) || folderOf(path) === folderOf(file.path))
        .slice(0, 2 * MOST_CALLERS)
        // A file that declares the name itself may as well be calling its own.
        .filter(
          (holder) =>
            !holds(holder.names, id) || !holder.outline().declarations.some((own) => own.name === name),
        )
        .map(({ path }) => ({ path, name }))
    );
  });
  const texts = await index.read(suspects.map(({ path }) => path));
  const callers = suspects.flatMap(({ path, name }, at) => {
    const text = texts[at] ?? "";
    for (const { index: position } of text.matchAll(new RegExp(String.raw`\b${name}\(`, "g"))) {
      const before = text.slice(0, position).split("\n");
      if (!/^\s*(?:\/\/|#|\*)/.test(before.at(-1) ?? "")) return [{ path, line: before.length, name }];
    }
    return [];
  });
  return { tests: tests.map(({ path }) => path), callers: callers.slice(0, MOST_CALLERS) };
}

/** The term that stands for a whole name. */
function idOf(name: string): number {
  return termId(termsOf(name).at(-1) ?? "");
}
