import { firstOf, memoise } from "../collections.ts";
import type { ResolvedImport } from "../types.ts";
import { folderOf, join, nearestFirst, resolved, type Resolver, type Tree, upFrom } from "./tree.ts";

const PROJECT_FILE = /(?<![^/])(?:pyproject\.toml|setup\.py|setup\.cfg)$/;
const SOURCE_FOLDERS = ["src", "", "lib", "python"];

export function pythonResolver(tree: Tree): Resolver {
  const moduleAt = memoise((path: string) =>
    [join(path, "__init__.py"), `${path}.py`, join(path, "__init__.pyi"), `${path}.pyi`].find(tree.has),
  );
  const projects = tree.paths.filter((path) => PROJECT_FILE.test(path));

  /** Stands in for sys.path: the folders above a file that are not packages, then each project's sources. */
  const rootsOf = memoise((folder: string) => {
    const above = upFrom(folder).filter((up) => up === "" || !tree.has(join(up, "__init__.py")));
    const installed = [...nearestFirst(join(folder, "_"), projects).map(folderOf), ""];
    return [
      ...new Set([...above, ...installed.flatMap((top) => SOURCE_FOLDERS.map((sub) => join(top, sub)))]),
    ];
  });

  return (found, from) => {
    const [, dots = "", dotted = ""] = /^(\.*)(.*)$/.exec(found.source.replaceAll(/[\s\\]/g, "")) ?? [];
    const folder = folderOf(from.path);
    const roots = dots ? upFrom(folder).slice(dots.length - 1, dots.length) : rootsOf(folder);
    const relative = dotted.replaceAll(".", "/");

    const under = (root: string): ResolvedImport[] | undefined => {
      const path = join(root, relative);
      const file = dotted ? moduleAt(path) : [join(path, "__init__.py")].find(tree.has);
      const isPlainModule = file !== undefined && !file.includes("__init__.");
      // `from package import name` may name a module, and then takes the whole of it.
      const imports: ResolvedImport[] = [];
      const members = found.members.filter(({ name, alias }) => {
        const submodule = isPlainModule ? undefined : moduleAt(join(path, name));
        if (!submodule) return true;
        const whole = [{ name: "*", alias: alias ?? name }];
        imports.push({ ...found, form: "namespace", members: whole, files: [submodule] });
        return false;
      });
      if (imports.length === 0 && (file === undefined || (file === from.path && !dots))) return undefined;
      return imports.length > 0 && members.length === 0
        ? imports
        : [resolved({ ...found, members }, file), ...imports];
    };
    return firstOf(roots, under) ?? resolved(found, undefined);
  };
}
