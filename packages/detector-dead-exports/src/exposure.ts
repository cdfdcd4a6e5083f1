import { posix } from "node:path";
import type { Import, ProjectView } from "@bundlebox/core";
import { codeLinesOf, escapeRegExp } from "@bundlebox/lib-detect";

/**
 * Whether every name of a module may be used without being spelled: it is an entry point, an entry point passes
 * all of it on, or some importer handles it as one value.
 */
export async function isExposedWhole(
  project: ProjectView,
  path: string,
  isEntry: (path: string) => boolean,
  seen = new Set<string>(),
): Promise<boolean> {
  if (seen.has(path)) return false;
  seen.add(path);
  if (isEntry(path)) return true;
  const { importersOf, importsOf } = await project.imports();
  const importers = importersOf(path);
  // Something else starts it, or it is an orphan, which is one finding and not one for each name.
  if (importers.length === 0) return true;

  for (const importer of importers) {
    for (const found of importsOf(importer).filter(({ files }) => files.includes(path))) {
      if (found.form === "dynamic" || (found.form === "namespace" && found.isReexport)) return true;
      if (found.form === "star" && (await isExposedWhole(project, importer, isEntry, seen))) return true;
      const takesItAll = found.form === "namespace" || found.members.some(({ name }) => name === "default");
      // A test hands a whole module to its mocking tools.
      if (
        takesItAll &&
        project.file(importer)?.role !== "test" &&
        (await escapes(project, importer, found, path))
      )
        return true;
    }
  }
  return false;
}

/** Whether the importer does more with the module than take named members of it. */
async function escapes(
  project: ProjectView,
  importer: string,
  { line, form, members }: Import,
  path: string,
): Promise<boolean> {
  const [file, target] = [await project.read(importer), await project.read(path)];
  if (!file || !target) return true;
  const code = codeLinesOf(file);
  if (file.language === "python") {
    const alias = members[0]?.alias ?? / as (\w+)/.exec(code[line - 1] ?? "")?.[1] ?? posix.parse(path).name;
    return (
      importer.endsWith("__init__.py") ||
      new RegExp(String.raw`[(,=]\s*(?:\w+\.)*${escapeRegExp(alias)}\s*(?:[,)]|$)`, "m").test(
        code.filter((text) => !/^(?:from|import) /.test(text)).join("\n"),
      )
    );
  }
  // A default import is the whole module only for CommonJS.
  if (form === "named" && /^export /m.test(target.text)) return false;
  const alias =
    members[0]?.alias ??
    /^(?:var|let|const|import) ([\w$]+) ?= ?require\([^)]*\)[;,]?$/.exec(code[line - 1] ?? "")?.[1];
  return (
    !alias ||
    new RegExp(String.raw`(?<![\w$./'"-])${escapeRegExp(alias)}(?![\w$]|\??\.)`).test(
      code.toSpliced(line - 1, 1).join("\n"),
    )
  );
}
