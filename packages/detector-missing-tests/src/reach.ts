import { posix } from "node:path";
import type { ProjectView } from "@bundlebox/core";
import {
  entryPoints,
  holderOf,
  type Loading,
  loadedOtherwise,
  namedByPath,
  outermost,
  wholeWord,
} from "@bundlebox/lib-detect";

export interface Fact extends Loading {
  /** Rust's inline tests, or a doctest. */
  testsItself?: boolean;
  /** A test that starts a program, calls a server or drives a browser, and so reaches code without importing it. */
  drivesProgram?: boolean;
}

/** Makes the test of whether any test may reach a file. Where that cannot be told, the answer is yes. */
export async function reachOf(
  project: ProjectView,
  facts: ReadonlyMap<string, Fact>,
): Promise<(path: string) => Promise<boolean>> {
  const [{ importersOf, importsOf }, entries] = [await project.imports(), await entryPoints(project)];
  const isLoaded = loadedOtherwise(facts);
  const tests = project.files
    .filter(({ role, language }) => role === "test" && language)
    .map(({ path }) => path);
  const subjects = new Set(
    tests.flatMap((path) => [subjectOf(path), path.endsWith(".go") ? posix.dirname(path) : ""]),
  );
  const hasDrivers = [...facts.values()].some(({ drivesProgram }) => drivesProgram);
  const isTest = (path: string): boolean => project.file(path)?.role === "test";
  const hasOwnTest = (path: string): boolean =>
    isTest(path) ||
    Boolean(facts.get(path)?.testsItself) ||
    subjects.has(path.endsWith(".go") ? posix.dirname(path) : subjectOf(path));

  const onlyPassesOn = (importer: string, path: string): boolean =>
    importsOf(importer).every(
      ({ files, form, isReexport }) => isReexport || form === "module" || !files.includes(path),
    );

  /** Follows importers upwards from some users of a file. */
  const leadsToTest = async (path: string, users: string[]): Promise<boolean> => {
    const reached = new Set([path, ...users]);
    const tops: string[] = [];
    for (const current of reached) {
      if (hasOwnTest(current) || (isLoaded(current) && !facts.get(current)?.isProgram)) return true;
      if (hasDrivers && (entries.has(current) || isLoaded(current) || current.endsWith("main.go")))
        return true;
      const importers = importersOf(current);
      if (importers.length === 0 && !entries.has(current)) tops.push(current);
      if (current !== path) for (const importer of importers) reached.add(importer);
    }
    return (await namedByPath(project, tops)).size > 0;
  };

  return async (path) => {
    if (hasOwnTest(path) || importersOf(path).some(isTest)) return true;
    // Loading a barrel runs none of the functions that it passes on, unless someone names them.
    const barrels = importersOf(path).filter((importer) => onlyPassesOn(importer, path));
    const direct = importersOf(path).filter((importer) => !barrels.includes(importer));
    return (await leadsToTest(path, direct)) || leadsToTest(path, await usersOf(project, path, barrels));
  };
}

/** The tests that name something it declares, and where it is passed on or needs no import, the other code that does. */
async function usersOf(project: ProjectView, path: string, barrels: string[]): Promise<string[]> {
  const file = await project.read(path);
  const names = file ? outermost(file).map(({ declaration }) => declaration.name) : [];
  const needsNoImport = !/\.(?:[cm]?[jt]sx?|py|go)$/.test(path);
  const users: string[] = [];
  for (const [name, holders] of project.filesNaming(names)) {
    const others = holders.filter(
      (other) =>
        other !== path && (needsNoImport || !barrels.includes(other)) && project.file(other)?.language,
    );
    const tests = others.filter((other) => project.file(other)?.role === "test");
    const test = await holderOf(project, tests, wholeWord(name));
    if (test) return [test];
    if (barrels.length > 0 || needsNoImport) users.push(...others.filter((other) => !tests.includes(other)));
  }
  return users;
}

/** `cart` for both `cart.ts` and `test_cart.py`. */
function subjectOf(path: string): string {
  const [folder = "", file = ""] = `/${path}`.split("/").slice(-2);
  const name = file.slice(0, file.lastIndexOf("."));
  const stem = name.replace(/^tests?[_-]|[._-](?:tests?|spec)$|(?<=.)(?:Tests?|Spec)$/, "");
  return (
    (/^(?:index|mod|__init__|tests?)$/.test(stem) ? folder : stem).toLowerCase().replaceAll(/[_-]/g, "") ||
    path
  );
}
