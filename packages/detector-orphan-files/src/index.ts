import { posix } from "node:path";
import type { Detector, FileInfo, ProjectView } from "@bundlebox/core";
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

    const [inFolder, unimportedInFolder] = [
      tally(modules.map(({ path }) => posix.dirname(path))),
      tally(unimported.map(posix.dirname)),
    ];
    const unimportedByName = tally(unimported.map((path) => posix.basename(path)));
    const isConvention = (path: string): boolean => {
      const siblings = unimportedInFolder(posix.dirname(path));
      return (
        (siblings >= A_HABIT && siblings * 2 > inFolder(posix.dirname(path))) ||
        unimportedByName(posix.basename(path)) >= A_HABIT
      );
    };
    const suspects = unimported.filter(
      (path) => !path.endsWith(".go") && !isLoaded(path) && !isConvention(path),
    );
    const named = await namedByPath(project, suspects);
    const about = (path: string): { path: string; line: number; key: string; evidence: string } => {
      const names =
        project
          .outline(path)
          ?.declarations.slice(0, 5)
          .map(({ name }) => name) ?? [];
      return {
        path,
        line: 1,
        key: "",
        evidence: `${count(project.file(path)?.lineCount ?? 0, "line")}${names.length > 0 ? `, declaring ${names.join(", ")}` : ""}`,
      };
    };
    for (const path of suspects)
      if (!named.has(path) && !(await sharesGlobals(project, path)))
        report({ messageId: "orphan", ...about(path) });

    const packages = new Map(
      unimported
        .filter((path) => path.endsWith(".go"))
        .toReversed()
        .map((path) => [posix.dirname(path), path]),
    );
    for (const [folder, path] of packages) {
      const others =
        project
          .filesNaming([folder.slice(folder.lastIndexOf("internal/"))])
          .values()
          .next()
          .value?.filter((other) => posix.dirname(other) !== folder) ?? [];
      const isProgram = /^package main\b/m.test((await project.read(path))?.text ?? "");
      if (
        !isProgram &&
        !(await holderOf(project, others, wholeWord(folder.slice(folder.lastIndexOf("internal/")))))
      )
        report({ messageId: "package", ...about(path) });
    }
  },
} satisfies Detector<Loading>;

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
