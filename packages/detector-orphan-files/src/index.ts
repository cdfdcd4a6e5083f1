import { posix } from "node:path";
import type { Detector, FileInfo, ProjectView, Report } from "@bundlebox/core";
import {
  entryPoints,
  holderOf,
  isJavaScript,
  isOwnCode,
  type Loading,
  loadedOtherwise,
  loadingOf,
  namedByPath,
  wholeWord,
} from "@bundlebox/lib-detect";
import { count } from "@bundlebox/lib-text";

/** When this many files of one folder or one name go unimported, something loads them by convention. */
const A_HABIT = 3;
/** Bundlers pick these by the platform that they build for. */
const PLATFORM_VARIANT = /\.(?:ios|android|native|web|browser|node|server|client)\.\w+$/;

export default {
  severity: "low",
  precision: "heuristic",
  needsEveryFile: true,
  messages: {
    orphan: "Possibly unused: nothing imports or names this file",
    package: "Possibly unused: nothing imports this internal package",
  },
  fixHint: "Check that nothing loads it by a computed name, then delete it or put it to use.",
  fixedByDeleting: true,
  collect: loadingOf,

  async checkProject({ project, report }, loadings) {
    const [{ importersOf }, entries] = [await project.imports(), await entryPoints(project)];
    const isLoaded = loadedOtherwise(loadings);
    const modules = project.files.filter(
      (file) => isOwnCode(file) && file.lineCount > 0 && !entries.has(file.path) && canTell(file),
    );
    const unimported = modules.filter(({ path }) => importersOf(path).length === 0).map(({ path }) => path);

    const isConvention = conventionsAmong(modules, unimported);
    const suspects = unimported.filter(
      (path) => !path.endsWith(".go") && !isLoaded(path) && !isConvention(path),
    );
    const named = await namedByPath(project, suspects);
    for (const path of suspects)
      if (!named.has(path) && !(await sharesGlobals(project, path)))
        report(reportOf(project, "orphan", path));
    for (const path of firstOfEachGoPackage(unimported))
      if (!(await isRunOrNamed(project, path))) report(reportOf(project, "package", path));
  },
} satisfies Detector<Loading>;

function reportOf(project: ProjectView, messageId: string, path: string): Report {
  const names = (project.outline(path)?.declarations ?? []).slice(0, 5).map(({ name }) => name);
  const size = count(project.file(path)?.lineCount ?? 0, "line");
  const evidence = names.length > 0 ? `${size}, declaring ${names.join(", ")}` : size;
  return { messageId, path, line: 1, key: "", evidence };
}

function conventionsAmong(modules: FileInfo[], unimported: string[]): (path: string) => boolean {
  const inFolder = tally(modules.map(({ path }) => posix.dirname(path)));
  const unimportedInFolder = tally(unimported.map(posix.dirname));
  const unimportedByName = tally(unimported.map((path) => posix.basename(path)));
  return (path) => {
    const siblings = unimportedInFolder(posix.dirname(path));
    return (
      (siblings >= A_HABIT && siblings * 2 > inFolder(posix.dirname(path))) ||
      unimportedByName(posix.basename(path)) >= A_HABIT
    );
  };
}

function firstOfEachGoPackage(paths: string[]): Iterable<string> {
  const lastFirst = paths.filter((path) => path.endsWith(".go")).toReversed();
  return new Map(lastFirst.map((path) => [posix.dirname(path), path])).values();
}

/** Whether a Go file's package is a program, or a file outside it spells its path. */
async function isRunOrNamed(project: ProjectView, path: string): Promise<boolean> {
  if (/^package main\b/m.test((await project.read(path))?.text ?? "")) return true;
  const folder = posix.dirname(path);
  const name = folder.slice(path.lastIndexOf("internal/"));
  const others = (project.filesNaming([name]).get(name) ?? []).filter(
    (other) => posix.dirname(other) !== folder,
  );
  return (await holderOf(project, others, wholeWord(name))) !== undefined;
}

/** Only where imports are the way to reach a file. Anyone may import a Go package that is not internal. */
function canTell(file: FileInfo): boolean {
  if (file.language === "go") return /(?:^|\/)internal\//.test(file.path);
  return (
    (isJavaScript(file) && !PLATFORM_VARIANT.test(file.path)) ||
    file.language === "python" ||
    file.language === "rust"
  );
}

/** A script with no exports, or with `declare global`, is used through the names that it leaves in the global scope. */
async function sharesGlobals(project: ProjectView, path: string): Promise<boolean> {
  const file = await project.read(path);
  return (
    file !== undefined &&
    isJavaScript(file) &&
    (/^declare (?:global|module)\b/m.test(file.text) ||
      !/^(?:export|import)\b|\bexports\b|\brequire\(/m.test(file.text))
  );
}

function tally(keys: string[]): (key: string) => number {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (key) => counts.get(key) ?? 0;
}
