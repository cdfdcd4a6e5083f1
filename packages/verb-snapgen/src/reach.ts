// Which files can use which, beyond what an import statement spells out.
import { posix } from "node:path";
import type {
  ImportGraph,
  Index,
  IndexedFile,
  PlacedDeclaration,
  ResolvedImport,
} from "@bundlebox/lib-index";

/** The files that a file imports from, with each name followed through re-exports to its declaration. */
export function filesUsedBy(graph: ImportGraph, path: string): string[] {
  const used = graph
    .importsOf(path)
    .flatMap(({ files, form, members }) =>
      files.flatMap((file) =>
        form === "named" && members.length > 0
          ? members.map(({ name }) => graph.originOf(file, name)?.path ?? file)
          : file,
      ),
    );
  return [...new Set(used)].filter((file) => file !== path);
}

/** Files of one scope see each other with no import. C# has no import of a file, so all of it is one scope. */
export function scopeOf({ path, language }: IndexedFile): string | undefined {
  const folder = posix.dirname(path);
  if (language === "go") return `go ${folder}`;
  if (language === "java") return `java ${folder.replace(/(^|\/)src\/\w+\/java(?=\/|$)/, "$1")}`;
  if (language === "php") return `php ${folder}`;
  return language === "c_sharp" ? language : undefined;
}

/** Whether a file holds a declaration, imports it, or shares its scope. */
export function canReach(
  file: IndexedFile,
  declaration: PlacedDeclaration,
  index: Index,
  graph: ImportGraph,
): boolean {
  const home = index.file(declaration.path);
  if (!home) return false;
  if (file === home || (scopeOf(file) !== undefined && scopeOf(file) === scopeOf(home))) return true;
  // A Go import takes the whole package, with the methods of all its types.
  if (home.language === "go")
    return graph.importsOf(file.path).some(({ files }) => files.includes(home.path));
  // A method is reached by importing its class.
  const { name } = declaration.owners.find(({ kind }) => kind !== "module") ?? declaration;
  const leadsHome = (path: string, member: string): boolean => {
    const origin = graph.originOf(path, member);
    return (origin?.path ?? path) === home.path && [name, "default", "*"].includes(origin?.name ?? member);
  };
  // A module that is passed on whole, as by `module.exports = require("./lib")`, gives no names to follow.
  const passesOn = (path: string): boolean => {
    const imports = graph.importsOf(path);
    return (
      index.file(path)?.outline().declarations.length === 0 &&
      imports.some(({ form, files }) => form !== "named" && files.includes(home.path))
    );
  };
  const reaches = ({ form, members }: ResolvedImport, path: string): boolean => {
    if (form === "module") return path === home.path;
    if (form === "named") return members.some((member) => leadsHome(path, member.name));
    return leadsHome(path, name) || passesOn(path);
  };
  return graph.importsOf(file.path).some((found) => found.files.some((path) => reaches(found, path)));
}
